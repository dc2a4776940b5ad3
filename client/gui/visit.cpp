#include "client/gui/visit.hpp"

#include <utility>

#include "client/net/discovery.hpp"

namespace pacman::gui {
namespace {

using Kind = client::Ending::Kind;
using protocol::Cause;

Visit::Place place_after(const client::Ending& ending) {
  if (ending.kind == Kind::key_changed) return Visit::Place::key_changed;
  const bool password =
      ending.cause == Cause::password_needed || ending.cause == Cause::wrong_password;
  return ending.kind == Kind::refused && password ? Visit::Place::password : Visit::Place::failed;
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

Visit::Visit(Trip trip) : trip_(std::move(trip)) { retry(); }

void Visit::start_hosting() {
  if (!trip_.host || hosted_) return;
  hosted_ = std::make_unique<server::HostedServer>(*trip_.host);
  const std::uint16_t port = hosted_->address().port;
  trip_.server = {"127.0.0.1", port};
  trip_.session.server_key = hosted_->fingerprint();
  trip_.session.password = trip_.host->password;
  if (alone()) return;
  const std::vector<protocol::Ip> addresses = client::own_addresses();
  const std::string host = addresses.empty() ? trip_.server.host : to_string(addresses.front());
  invitation_ = as_typed({host, port});
}

void Visit::retry() {
  connection_.reset();
  awaiting_room_ = trip_.session.room.has_value();
  said_ready_ = false;
  try {
    start_hosting();
    connection_ = std::make_unique<client::Connection>(
        trip_.server, trip_.session, hosted_ ? std::nullopt : std::optional(trip_.state_folder));
  } catch (const std::runtime_error& error) {
    hosting_failure_ = error.what();
  }
}

void Visit::retry_with_password(const std::string& password) {
  trip_.session.password = password;
  retry();
}

void Visit::retry_trusting_new_key() {
  trip_.session.server_key = session()->fingerprint();
  retry();
}

void Visit::enter_room(const client::RoomRequest& room) {
  trip_.session.room = room;
  awaiting_room_ = true;
  session()->join_room(room);
}

void Visit::update() {
  if (!connection_) return;
  connection_->update();
  if (const std::optional refusal = session()->take_refusal()) {
    refusal_ = refusal->sentence;
    awaiting_room_ = false;
  }
  if (alone() && room() != nullptr && !std::exchange(said_ready_, true)) session()->set_ready(true);
}

void Visit::present(Mixer& mixer) {
  const client::RoomView* here = room();
  const client::Frame* frame = here != nullptr ? session()->frame() : nullptr;
  if (frame == nullptr || std::exchange(game_id_, here->game_id) != here->game_id) view_.cut();
  if (frame == nullptr) return;

  const bool live = place() == Place::game && !here->paused && !reconnecting();
  view_.present(scene_of(*here, *frame), live ? &mixer : nullptr);
  if (!live && place() == Place::game) mixer.set_drone({});
}

Visit::Place Visit::place() const {
  if (!connection_) return Place::failed;
  if (session()->status() == client::Status::ended) return place_after(session()->ending());
  if (session()->status() == client::Status::connecting) return Place::connecting;
  if (room() == nullptr) return awaiting_room_ ? Place::connecting : Place::rooms;
  switch (room()->info.summary.stage) {
    case protocol::Stage::lobby: return alone() ? Place::connecting : Place::lobby;
    case protocol::Stage::playing: return Place::game;
    case protocol::Stage::results: break;
  }
  return Place::results;
}

std::optional<std::string> Visit::take_notice() {
  if (refusal_) return std::exchange(refusal_, std::nullopt);
  return connection_ ? session()->take_notice() : std::nullopt;
}

bool Visit::has_failed() const {
  return !connection_ || session()->status() == client::Status::ended;
}

std::string Visit::failure() const {
  return connection_ ? session()->ending().sentence : hosting_failure_;
}

bool Visit::reconnecting() const {
  return connection_ && session()->status() == client::Status::reconnecting;
}

}  // namespace pacman::gui
