#include "client/gui/session/visit.hpp"

#include <limits>
#include <utility>

#include "client/gui/collection/daily_log.hpp"
#include "client/gui/session/room_scene.hpp"
#include "client/gui/view/layout.hpp"
#include "protocol/sentences.hpp"

namespace pacman::gui {
namespace {

using Kind = client::Ending::Kind;
using protocol::Cause;
using Step = Visit::Step;

Step step_after(const client::Ending& ending) {
  if (ending.kind == Kind::key_changed) return Step::key_changed;
  if (ending.kind != Kind::refused) return Step::failed;
  switch (ending.cause) {
    case Cause::password_needed:
    case Cause::wrong_password: return Step::password;
    case Cause::evening_over:
    case Cause::room_closed:
    case Cause::old_invitation: return Step::room_closed;
    default: return Step::failed;
  }
}

}  // namespace

std::string as_typed(const protocol::HostAndPort& address) {
  return address.port == protocol::default_port ? address.host : to_string(address);
}

Visit::Visit(const Platform& platform, Destination destination, client::SessionOptions options,
             std::vector<std::string> names, Device in_hand)
    : platform_(platform),
      destination_(std::move(destination)),
      first_options_(std::move(options)),
      first_names_(std::move(names)),
      sofa_(first_names_.size(), in_hand) {
  first_options_.name = first_names_.front();
  first_options_.fetches_replays = true;
  retry();
}

Visit::~Visit() {
  if (local_server_ && party_) party_->suspend();
}

// Connecting.

client::Endpoint Visit::dial() {
  const protocol::Link* link = followed_link();
  // Our own server ends with us, so there is nothing to remember about it.
  if (link == nullptr) return {std::get<HostOptions>(destination_).name, local_server_->connect()};
  return {link->server.host, platform_.network.connect(link->server),
          platform_.storage.open_keyring(link->server)};
}

void Visit::connect(client::SessionOptions options) try {
  if (const auto* host = std::get_if<HostOptions>(&destination_)) {
    if (!local_server_) local_server_ = platform_.hosting.start(*host);
    options.server_key = local_server_->fingerprint();
    options.password = host->password;
  }
  if (party_) {
    party_->retry(options);
  } else {
    party_ = std::make_unique<client::Party>([this] { return dial(); }, options);
    for (std::size_t person = 1; person < first_names_.size(); ++person)
      party_->add(first_names_[person]);
  }
  awaiting_list_ = !options.room;
  if (awaiting_list_) request(protocol::ListRooms{});
} catch (const std::runtime_error& error) {
  (party_ ? toast_ : failure_to_start_) = cause_of(error);
}

client::SessionOptions Visit::options_to_retry() const {
  return party_ ? session()->options_to_resume() : first_options_;
}

void Visit::retry() { connect(options_to_retry()); }

void Visit::retry_with_password(const std::string& password) {
  client::SessionOptions options = options_to_retry();
  options.password = password;
  connect(options);
}

void Visit::retry_trusting_new_key() {
  client::SessionOptions options = options_to_retry();
  options.server_key = session()->view().fingerprint;
  options.key_is_from_link = false;
  connect(options);
}

void Visit::retry_for_other_rooms() {
  client::SessionOptions options = options_to_retry();
  options.room.reset();
  connect(options);
  awaiting_list_ = false;
}

void Visit::retry_as(const std::string& name) {
  client::SessionOptions options = options_to_retry();
  options.name = name;
  connect(options);
}

void Visit::say_draft() {
  std::string line = std::exchange(chat_.draft, {});
  if (line.find_first_not_of(' ') == std::string::npos) return;
  request(protocol::Say{.text = line});
  unanswered_line_ = std::move(line);
}

void Visit::enter_room(client::RoomRequest room) {
  // A host who comes back from another room is in charge again.
  if (local_server_ && room.name == protocol::default_room) room.own = true;
  session()->join(room);
}

void Visit::add_person(const std::string& name, Device device) {
  party().add(name);
  sofa_.seat(device);
}

void Visit::remove_person(std::size_t person) {
  party().remove(person);
  sofa_.remove(person);
}

// Each frame.

void Visit::update(double now) {
  if (!party_) return;
  party().update(platform_.network.now());
  for (std::size_t person = party().size() - 1; person > 0; --person) {
    if (party().is_out(person) && status() != client::Status::ended) remove_person(person);
  }
  if (const std::optional refusal = session()->take_refusal()) {
    toast_ = protocol::sentence_of(*refusal);
    skips_lobby_ = false;
    chat_.draft.insert(0, std::exchange(unanswered_line_, {}));
  }
  if (!session()->view().awaits_reply) unanswered_line_.clear();
  if (const client::RoomView* here = room()) {
    follow_room(*here);
    following_.keep_up(*session(), now);
  }
  int& idle_frames = frames_since_recording_was_wanted_;
  idle_frames = std::min(idle_frames + 1, ticks_per_second);
  session()->recording().set_wanted(idle_frames < ticks_per_second);
  skip_list_of_one();
  collect_replay();
  collect_chat(now);
  if (local_server_) follow_own_server(now);
}

void Visit::follow_own_server(double now) {
  if (const std::optional problem = local_server_->take_problem())
    toast_ = storage_problem_ = *problem;
  // Guests in other rooms need our server too, and come and go unannounced.
  if (alone() || status() != client::Status::connected || now < next_list_) return;
  next_list_ = now + 1;
  request(protocol::ListRooms{});
}

void Visit::collect_chat(double now) {
  while (const std::optional line = room() != nullptr ? session()->take_chat() : std::nullopt) {
    if (solo()) continue;
    if (session()->is_old(*line)) {
      chat_.add(*line, std::numeric_limits<double>::lowest());
    } else if (chat_.add(*line, now)) {
      unread_.push_back(*line);
    }
  }
}

void Visit::skip_list_of_one() {
  const auto& rooms = session()->view().rooms;
  if (!rooms || !std::exchange(awaiting_list_, false)) return;
  // A seat may be held for us in a room that is not listed.
  if (rooms->size() == 1 && !session()->view().expects_room && !came_by_front_door())
    enter_room({rooms->front().name});
}

void Visit::follow_room(const client::RoomView& here) {
  awaiting_list_ = false;
  if (std::exchange(room_name_, here.info.name) != here.info.name) {
    chat_.clear();
    last_replay_.clear();
  }

  if (here.info.stage == protocol::Stage::playing) {
    skips_lobby_ = false;
    has_played_ = has_played_ || party().seated() > 0;
  }
  if (here.is_ours() && here.info.stage != protocol::Stage::playing) {
    // Those beside the owner have no Ready of their own to press.
    const auto waits = [&](const protocol::Player& player) {
      return !player.ready && player.person != here.you && party().includes(player.person);
    };
    if (std::ranges::any_of(here.info.players, waits) && !party().awaits_reply())
      request(protocol::SetReady{});
  }
  const int expected = std::min(static_cast<int>(party().size()), most_players(here.game.mode));
  if (skips_lobby_ && party().seated() >= expected && !std::exchange(asked_to_start_, true))
    request(protocol::StartGame{});
}

void Visit::collect_replay() {
  if (step() == Step::game) last_replay_.clear();
  std::optional bytes = session()->take_replay();
  if (!bytes) return;
  last_replay_ = std::move(*bytes);
  if (!std::exchange(has_played_, false)) return;
  try {
    note_daily_run(platform_.storage.shelf(), last_replay_, session()->name());
    // Our own server has kept it already.
    if (!local_server_) platform_.storage.keep_replay(last_replay_);
  } catch (const std::runtime_error& error) {
    toast_ = tr("The replay could not be saved: {cause}", cause_of(error));
  }
}

std::optional<std::shared_ptr<const protocol::RoundReplay>> Visit::live_recording() {
  frames_since_recording_was_wanted_ = 0;
  return room() != nullptr ? session()->recording().of_game(room()->info.game_id) : std::nullopt;
}

void Visit::present(Mixer* mixer, double now, bool by_touch) {
  const std::vector sessions =
      room() != nullptr ? party().shown_sessions() : std::vector<client::Session*>{nullptr};
  views_.resize(sessions.size());
  for (std::size_t index = 0; index < sessions.size(); ++index) {
    auto& [view, game] = views_[index];
    client::Session* shown = sessions[index];
    const client::RoomView* here = shown != nullptr ? shown->room() : nullptr;
    const client::Frame* frame = here != nullptr ? shown->frame() : nullptr;
    if (frame == nullptr) {
      view.cut();
      continue;
    }
    const std::pair now_shown(here->info.game_id, here->shown_match);
    if (std::exchange(game, now_shown) != now_shown) view.cut();

    const bool playing = step() == Step::game;
    const bool audible = playing && !here->paused && !reconnecting();
    Scene scene =
        scene_of(*here, *frame, party().seats_in(*shown), following_.shown_seat(*here), chat_, now);
    if (pacer_ && pacer_->is_for(*scene.maze, scene.state()))
      add_pacer(scene, pacer_->at(scene.state().tick));
    scene.by_touch = by_touch;
    scene.shares_window = sessions.size() > 1;
    view.present(std::move(scene), audible ? mixer : nullptr, index == 0);
    if (playing && !audible && mixer != nullptr) mixer->set_drone({});
  }
}

void Visit::draw_games(Canvas& canvas, Rect area, const Look& look,
                       const std::optional<Banner>& banner, const std::vector<Rect>& buttons) {
  const std::vector<Rect> parts = split_screen(area, static_cast<int>(views_.size()));
  for (std::size_t index = 0; index < views_.size(); ++index)
    views_[index].view.draw(canvas, parts[index], look, banner, buttons);
}

// How things stand.

Step Visit::step() const {
  if (session() == nullptr) return Step::failed;
  if (status() == client::Status::ended) return step_after(session()->view().ending);
  if (status() == client::Status::connecting) return Step::connecting;
  const bool on_the_way = session()->view().expects_room || awaiting_list_;
  if (room() == nullptr) return on_the_way ? Step::connecting : Step::rooms;
  switch (room()->info.stage) {
    case protocol::Stage::lobby: return skips_lobby_ ? Step::connecting : Step::lobby;
    case protocol::Stage::playing: return Step::game;
    case protocol::Stage::results: break;
  }
  return Step::results;
}

std::optional<Sentence> Visit::take_toast() {
  if (!toast_.empty()) return std::exchange(toast_, {});
  return session() != nullptr ? party().take_notice() : std::nullopt;
}

std::optional<Sentence> Visit::take_announcement(double now) {
  std::optional words = session() != nullptr ? session()->take_announcement() : std::nullopt;
  if (words) chat_.announce(*words, now);
  return words;
}

std::optional<protocol::ChatLine> Visit::take_chat() {
  if (unread_.empty()) return std::nullopt;
  protocol::ChatLine line = std::move(unread_.front());
  unread_.pop_front();
  return line;
}

bool Visit::alone() const {
  const auto* host = std::get_if<HostOptions>(&destination_);
  return host != nullptr ? host->alone : room() != nullptr && room()->info.is_lone;
}

bool Visit::came_by_front_door() const {
  return !first_options_.room && party_ && session()->view().server.has_front_door;
}

bool Visit::has_guests() const {
  if (room() == nullptr) return false;
  return std::any_of(room()->info.people.begin(), room()->info.people.end(),
                     [this](const protocol::Person& person) {
                       return !person.has_left && !party().includes(person.id);
                     });
}

int Visit::people_in_other_rooms() const {
  if (!local_server_ || room() == nullptr) return 0;
  const auto here = std::ranges::count(room()->info.people, false, &protocol::Person::has_left);
  return std::max(0, session()->view().people_in_rooms - static_cast<int>(here));
}

bool Visit::has_failed() const {
  if (session() == nullptr) return true;
  return status() == client::Status::ended && session()->view().ending.cause != Cause::evening_over;
}

Sentence Visit::failure() const {
  return session() != nullptr ? session()->view().ending.sentence : failure_to_start_;
}

client::Session* Visit::session() const { return party_ ? &party().leader() : nullptr; }

const client::RoomView* Visit::room() const {
  return status() != client::Status::ended ? session()->room() : nullptr;
}

std::vector<protocol::Person> Visit::tally() const {
  if (party_ && session()->view().closed_room) return session()->view().closed_room->people;
  const client::RoomView* last = party_ ? session()->room() : nullptr;
  return last != nullptr ? last->info.people : std::vector<protocol::Person>();
}

client::Status Visit::status() const {
  return session() != nullptr ? session()->view().status : client::Status::ended;
}

}  // namespace pacman::gui
