#include "client/gui/session/session_controller.hpp"

#include <utility>

namespace pacman::gui {
namespace {

using Kind = client::Ending::Kind;
using protocol::Cause;
using Step = SessionController::Step;

Step step_after(const client::Ending& ending) {
  if (ending.kind == Kind::key_changed) return Step::key_changed;
  const bool password =
      ending.cause == Cause::password_needed || ending.cause == Cause::wrong_password;
  return ending.kind == Kind::refused && password ? Step::password : Step::failed;
}

std::string caption_for(const client::RoomView& room) {
  if (room.seat != protocol::unseated) return "";
  if (room.wants_seat) return "Watching until a seat is free";
  const protocol::RoomSummary& summary = room.info.summary;
  return summary.players < seat_count(summary.mode) ? "Watching · Enter to play" : "Watching";
}

Scene scene_of(const client::RoomView& room, const client::Frame& frame) {
  Scene scene{&rules_for(room.info.summary.rule_set), room.maze, frame};
  for (const protocol::Player& player : room.info.players)
    scene.names.at(player.seat) = player.name;
  // A seat that was just granted is empty in the game for a moment more.
  if (room.seat != protocol::unseated &&
      frame.state.seats.at(room.seat).occupant != Occupant::empty) {
    scene.own_seat = room.seat;
  }
  scene.high_score = room.info.high_score;
  scene.spectators = room.info.summary.spectators;
  scene.caption = caption_for(room);
  return scene;
}

}  // namespace

std::string as_typed(const protocol::HostAndPort& address) {
  return address.port == protocol::default_port ? address.host : to_string(address);
}

SessionController::SessionController(const Platform& platform, Destination destination,
                                     client::SessionOptions options)
    : platform_(platform), destination_(std::move(destination)), options_(std::move(options)) {
  retry();
}

std::unique_ptr<client::Client> SessionController::connect_to(const protocol::HostAndPort& server) {
  return std::make_unique<client::Client>(server.host, platform_.network.connect(server),
                                          platform_.storage.open_keyring(server), options_,
                                          platform_.network.now());
}

std::unique_ptr<client::Client> SessionController::connect_to(const HostOptions& host) {
  if (!local_server_) {
    local_server_ = platform_.hosting.start(host);
    options_.server_key = local_server_->fingerprint();
    options_.password = host.password;
    if (const auto address = local_server_->address_for_friends()) invitation_ = as_typed(*address);
  }
  // The server ends with us, so there is nothing to remember about it.
  return std::make_unique<client::Client>(host.name, local_server_->connect(),
                                          std::make_unique<client::Keyring>(), options_,
                                          platform_.network.now());
}

void SessionController::retry() {
  client_.reset();
  awaiting_room_ = options_.room.has_value();
  said_ready_ = false;
  try {
    client_ =
        std::visit([this](const auto& where) { return this->connect_to(where); }, destination_);
  } catch (const std::runtime_error& error) {
    failure_to_start_ = error.what();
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
  awaiting_room_ = true;
  session()->request(client::request::JoinRoom{room});
}

void SessionController::update() {
  if (!client_) return;
  client_->update(platform_.network.now());
  if (const std::optional refusal = session()->take_refusal()) {
    refusal_ = refusal->sentence;
    awaiting_room_ = false;
  }
  if (alone() && room() != nullptr && !std::exchange(said_ready_, true))
    session()->request(client::request::SetReady{});
}

void SessionController::present(Mixer& mixer) {
  const client::RoomView* here = room();
  const client::Frame* frame = here != nullptr ? session()->frame() : nullptr;
  const bool playing = frame != nullptr && step() == Step::game;
  // A game's first snapshots come before the news that it has begun, and were shown in silence.
  const bool began = playing && !was_playing_;
  was_playing_ = playing;
  if (frame == nullptr || std::exchange(game_id_, here->game_id) != here->game_id || began)
    game_view_.cut();
  if (frame == nullptr) return;

  const bool audible = playing && !here->paused && !reconnecting();
  game_view_.present(scene_of(*here, *frame), audible ? &mixer : nullptr);
  if (playing && !audible) mixer.set_drone({});
}

Step SessionController::step() const {
  if (!client_) return Step::failed;
  if (has_failed()) return step_after(session()->view().ending);
  if (status() == client::Status::connecting) return Step::connecting;
  if (room() == nullptr) return awaiting_room_ ? Step::connecting : Step::rooms;
  switch (room()->info.summary.stage) {
    case protocol::Stage::lobby: return alone() ? Step::connecting : Step::lobby;
    case protocol::Stage::playing: return Step::game;
    case protocol::Stage::results: break;
  }
  return Step::results;
}

std::optional<std::string> SessionController::take_notice() {
  if (refusal_) return std::exchange(refusal_, std::nullopt);
  return client_ ? session()->take_notice() : std::nullopt;
}

bool SessionController::alone() const {
  const auto* host = std::get_if<HostOptions>(&destination_);
  return host != nullptr && host->alone;
}

std::string SessionController::failure() const {
  return client_ ? session()->view().ending.sentence : failure_to_start_;
}

client::Status SessionController::status() const {
  return client_ ? session()->view().status : client::Status::ended;
}

}  // namespace pacman::gui
