#include "client/gui/session/session_controller.hpp"

#include <cmath>
#include <utility>

#include "client/gui/session/room_scene.hpp"

namespace pacman::gui {
namespace {

using Kind = client::Ending::Kind;
using protocol::Cause;
using Step = SessionController::Step;

Step step_after(const client::Ending& ending) {
  if (ending.kind == Kind::key_changed) return Step::key_changed;
  if (ending.kind != Kind::refused) return Step::failed;
  switch (ending.cause) {
    case Cause::password_needed:
    case Cause::wrong_password: return Step::password;
    case Cause::evening_over: return Step::evening_over;
    default: return Step::failed;
  }
}

}  // namespace

std::string as_typed(const protocol::HostAndPort& address) {
  return address.port == protocol::default_port ? address.host : to_string(address);
}

SessionController::SessionController(const Platform& platform, Destination destination,
                                     client::SessionOptions options, Company company)
    : platform_(platform),
      destination_(std::move(destination)),
      options_(std::move(options)),
      company_(std::move(company)) {
  options_.fetches_replays = true;
  retry();
}

// Connecting.

std::unique_ptr<client::Client> SessionController::dial(const client::SessionOptions& options) {
  const protocol::Time now = platform_.network.now();
  if (const protocol::Link* link = followed_link()) {
    return std::make_unique<client::Client>(
        link->server.host, platform_.network.connect(link->server),
        platform_.storage.open_keyring(link->server), options, now);
  }
  // The server ends with us, so there is nothing to remember about it.
  return std::make_unique<client::Client>(std::get<HostOptions>(destination_).name,
                                          local_server_->connect(),
                                          std::make_unique<client::Keyring>(), options, now);
}

void SessionController::start_own_server(const HostOptions& host) {
  local_server_ = platform_.hosting.start(host);
  options_.server_key = local_server_->fingerprint();
  options_.password = host.password;
}

void SessionController::retry() {
  awaiting_list_ = !options_.room;
  try {
    const auto* host = std::get_if<HostOptions>(&destination_);
    if (host != nullptr && !local_server_) start_own_server(*host);
    company_.connect([this](const auto& options) { return dial(options); }, options_);
    if (awaiting_list_) request(client::request::ListRooms{});
  } catch (const std::runtime_error& error) {
    failure_to_start_ = cause_of(error);
  }
}

void SessionController::retry_with_password(const std::string& password) {
  options_.password = password;
  retry();
}

void SessionController::retry_trusting_new_key() {
  options_.server_key = session()->view().fingerprint;
  retry();
}

void SessionController::enter_room(const client::RoomRequest& room) {
  options_.room = room;
  // A host who comes back from another room is in charge again.
  if (local_server_ && room.name == protocol::default_room) options_.room->own = true;
  request(client::request::JoinRoom{*options_.room});
}

void SessionController::create_room(const std::string& name, const protocol::GamePlan& game,
                                    bool unlisted) {
  client::RoomRequest room{.name = name, .game = game, .own = true, .unlisted = unlisted};
  // A maze file can be sent only to a room that is there.
  if (!protocol::is_builtin_maze(game.maze_name)) {
    room.game.maze_name.clear();
    game_for_new_room_ = game;
  }
  enter_room(room);
}

// Each frame.

void SessionController::update(double now) {
  if (session() == nullptr) return;
  company_.update(platform_.network.now());
  if (const std::optional refusal = session()->take_refusal()) {
    toast_ = refusal->sentence;
    skips_lobby_ = false;
    const bool still_moving = room() == nullptr && session()->view().expects_room;
    if (!still_moving) game_for_new_room_.reset();
    if (room() == nullptr && options_.room) options_.room->unlisted = false;
  }
  if (const client::RoomView* here = room()) follow_room(*here);
  skip_list_of_one();
  collect_replay();
  while (const std::optional line = room() != nullptr ? session()->take_chat() : std::nullopt) {
    if (!solo() && chat_.add(*line, now)) unread_.push_back(*line);
    // A guest who leaves our room may have gone to another on our server, and still needs it.
    if (local_server_ && line->kind == protocol::ChatLine::Kind::announcement)
      request(client::request::ListRooms{});
  }
}

void SessionController::skip_list_of_one() {
  const auto& rooms = session()->view().rooms;
  if (!rooms || !std::exchange(awaiting_list_, false)) return;
  // A seat may be held for us in a room that is not listed.
  if (rooms->size() == 1 && !session()->view().expects_room) enter_room({rooms->front().name});
}

void SessionController::follow_room(const client::RoomView& here) {
  awaiting_list_ = false;
  if (std::exchange(room_name_, here.info.summary.name) != here.info.summary.name) {
    chat_.clear();
    last_replay_.clear();
  }
  if (options_.room) {
    options_.room->name = here.way_in();
    options_.room->own = here.is_ours();
    options_.room->unlisted = here.is_unlisted();
  }
  if (game_for_new_room_ && here.is_ours()) request(client::request::SetGame{*game_for_new_room_});
  game_for_new_room_.reset();

  if (here.info.summary.stage == protocol::Stage::playing) {
    skips_lobby_ = false;
    has_played_ = has_played_ || company_.seated() > 0;
  }
  if (here.is_ours() && here.info.summary.stage != protocol::Stage::playing) {
    // Those beside the owner have no Ready of their own to press.
    const auto waits = [&](const protocol::Player& player) {
      return !player.ready && player.person != here.info.you && company_.has_seat(player.seat);
    };
    if (std::any_of(here.info.players.begin(), here.info.players.end(), waits))
      request(client::request::SetReady{});
  }
  const int expected =
      std::min(static_cast<int>(company_.size()), seat_count(here.info.summary.mode));
  if (skips_lobby_ && company_.seated() >= expected && !std::exchange(asked_to_start_, true))
    request(client::request::StartGame{});
}

void SessionController::collect_replay() {
  if (step() == Step::game) last_replay_.clear();
  std::optional bytes = session()->take_replay();
  if (!bytes) return;
  last_replay_ = std::move(*bytes);
  // Our own server has kept it already.
  if (!std::exchange(has_played_, false) || local_server_) return;
  try {
    platform_.storage.keep_replay(last_replay_);
  } catch (const std::runtime_error& error) {
    toast_ = tr("The replay could not be saved: {cause}", cause_of(error));
  }
}

void SessionController::present(Mixer& mixer, double now) {
  client::Session* shown = room() != nullptr ? &company_.party()->shown() : nullptr;
  const client::RoomView* here = shown != nullptr ? shown->view().room : nullptr;
  const client::Frame* frame = here != nullptr ? shown->frame() : nullptr;
  const bool playing = frame != nullptr && step() == Step::game;
  // A game's first snapshots come before the news that it has begun, and were shown in silence.
  const bool began = playing && !was_playing_;
  was_playing_ = playing;
  if (frame == nullptr || std::exchange(game_id_, here->game_id) != here->game_id || began)
    game_view_.cut();
  if (frame == nullptr) return;

  const bool audible = playing && !here->paused && !reconnecting();
  game_view_.present(scene_of(*here, *frame, company_, chat_, now), audible ? &mixer : nullptr);
  if (playing && !audible) mixer.set_drone({});
}

// How things stand.

Step SessionController::step() const {
  if (session() == nullptr) return Step::failed;
  if (status() == client::Status::ended) return step_after(session()->view().ending);
  if (status() == client::Status::connecting) return Step::connecting;
  const bool on_the_way = session()->view().expects_room || awaiting_list_;
  if (room() == nullptr) return on_the_way ? Step::connecting : Step::rooms;
  switch (room()->info.summary.stage) {
    case protocol::Stage::lobby: return skips_lobby_ ? Step::connecting : Step::lobby;
    case protocol::Stage::playing: return Step::game;
    case protocol::Stage::results: break;
  }
  return Step::results;
}

std::optional<Sentence> SessionController::take_toast() {
  if (toast_) return std::exchange(toast_, std::nullopt);
  return session() != nullptr ? company_.party()->take_notice() : std::nullopt;
}

std::optional<protocol::ChatLine> SessionController::take_chat() {
  if (unread_.empty()) return std::nullopt;
  protocol::ChatLine line = std::move(unread_.front());
  unread_.pop_front();
  return line;
}

bool SessionController::alone() const {
  const auto* host = std::get_if<HostOptions>(&destination_);
  return host != nullptr && host->alone;
}

bool SessionController::has_guests() const {
  if (room() == nullptr) return false;
  return std::any_of(room()->people.begin(), room()->people.end(),
                     [this](const protocol::Person& person) {
                       return !person.has_left && !company_.includes(person.id);
                     });
}

bool SessionController::has_failed() const {
  return status() == client::Status::ended && step() != Step::evening_over;
}

Sentence SessionController::failure() const {
  return session() != nullptr ? session()->view().ending.sentence : failure_to_start_;
}

Sentence SessionController::countdown() const {
  const auto left = session()->view().time_to_reconnect.value_or(protocol::Duration());
  return tr("Giving up in {seconds} s", std::lround(std::ceil(protocol::seconds_in(left))));
}

client::Session* SessionController::session() const {
  return company_.party() != nullptr ? &company_.party()->leader() : nullptr;
}

const client::RoomView* SessionController::room() const {
  return status() != client::Status::ended ? company_.room_of(0) : nullptr;
}

std::vector<protocol::Person> SessionController::tally() const {
  const client::RoomView* last = company_.room_of(0);
  return last != nullptr ? last->people : std::vector<protocol::Person>();
}

client::Status SessionController::status() const {
  return session() != nullptr ? session()->view().status : client::Status::ended;
}

}  // namespace pacman::gui
