#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/frame.hpp"
#include "client/core/keyring.hpp"
#include "client/core/session_types.hpp"
#include "protocol/time.hpp"

namespace pacman::client {

// A player's whole stay on one server, over as many connections as it takes: the same for the
// window, the terminal and the tests. It has no socket and no clock.
class Session {
 public:
  Session(SessionOptions options, Keyring& keyring, Transmit transmit);
  ~Session();

  // Tries each address, and stays with the first that answers.
  void connect(std::vector<protocol::Address> addresses, protocol::Time now);
  void receive(const protocol::Address& from, protocol::Bytes datagram, protocol::Time now);
  // Call it at least once a tick, after handing over what has arrived.
  void update(protocol::Time now);
  // Gives up the seat and says goodbye, or ends for a reason found outside.
  void end(Ending ending = {});

  // May be made at any time, and outlasts a lost connection.
  void request(const Request& request);
  // Sends a turn, which the next frame shows. It is for the present tick, unless a script names
  // one that has passed since the last update.
  void press(Direction direction, std::optional<std::uint32_t> tick = std::nullopt);

  SessionView view() const;
  // The state at the present tick, or the newest snapshot when not predicting. Null with no game.
  const GameState* present_state();
  // What to draw as of the last update. Null with no game; the last one stays through the results.
  const Frame* frame();

  // Announcements and warnings, each once.
  std::optional<std::string> take_notice();
  // A request that was turned down while the session goes on, such as one for a new room.
  std::optional<protocol::Refusal> take_refusal();
  // Called with each snapshot that is newer than the one before.
  void on_snapshot(std::function<void(const GameState&)> observer);
  // Old names: begin
  Status status() const { return view().status; }
  const Ending& ending() const { return view().ending; }
  const std::string& server_name() const { return view().server_name; }
  const std::string& fingerprint() const { return view().fingerprint; }
  NetworkFigures figures() const { return view().figures; }
  const auto& rooms() const { return view().rooms; }
  const auto& scores() const { return view().scores; }
  const RoomView* room() const { return view().room; }
  const GameState* confirmed_state() const { return view().confirmed; }
  std::optional<std::uint32_t> present_tick() const { return view().present_tick; }
  bool has_unconfirmed_turns() const { return view().has_unconfirmed_turns; }
  void join_room(const RoomRequest& room) { request(request::JoinRoom{room}); }
  void leave_room() { request(request::LeaveRoom{}); }
  void want_seat(bool wanted) { request(request::WantSeat{wanted}); }
  void set_ready(bool ready) { request(request::SetReady{ready}); }
  void set_paused(bool paused) { request(request::SetPaused{paused}); }
  void refresh_rooms() { request(request::ListRooms{}); }
  void refresh_scores() { request(request::ListScores{}); }
  void press_at(Direction direction, std::uint32_t tick) { press(direction, tick); }
  // Old names: end

 private:
  class Machine;
  std::unique_ptr<Machine> machine_;
};

}  // namespace pacman::client
