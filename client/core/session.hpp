#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <pacman/maze.hpp>
#include <pacman/state.hpp>

#include "client/core/frame.hpp"
#include "client/core/keyring.hpp"
#include "client/core/session_types.hpp"
#include "protocol/time.hpp"

namespace pacman::client {

// One visit to a server: the same for the window, the terminal and the tests. It has no socket and
// no clock. Call `update` at least once a tick, after handing over what has arrived.
class Session {
 public:
  Session(SessionOptions options, Keyring& keyring, Transmit transmit);
  ~Session();

  // Tries each address, and stays with the first that answers.
  void connect(std::vector<protocol::Address> addresses, protocol::Time now);
  void receive(const protocol::Address& from, protocol::Bytes datagram, protocol::Time now);
  void update(protocol::Time now);
  // Gives up the seat and says goodbye, or ends for a reason found outside.
  void end(Ending ending = {});

  Status status() const;
  const Ending& ending() const;
  const std::string& server_name() const;
  // Known from the handshake on, also when that ended in `key_changed`.
  const std::string& fingerprint() const;
  NetworkFigures figures() const;
  // Announcements and warnings, each once.
  std::optional<std::string> take_notice();
  // A request that was turned down while the session goes on, such as one for a new room.
  std::optional<protocol::Refusal> take_refusal();

  // Requests may be made at any time, and are carried out in order.
  void join_room(RoomRequest room);
  void leave_room();
  // True takes a seat, now or when one is free. False gives it up and watches.
  void want_seat(bool wanted);
  void set_ready(bool ready);
  // Only for a lone player.
  void set_paused(bool paused);
  void refresh_rooms();
  void refresh_scores();
  // The last whole list to arrive; nothing before the first.
  const std::optional<std::vector<protocol::RoomSummary>>& rooms() const;
  const std::optional<std::vector<protocol::HighScore>>& scores() const;

  // Null between rooms, and from `join_room` until the new one is ready.
  const RoomView* room() const;

  // Stamps the turn with the present tick and sends it. The next frame shows it.
  void press(Direction direction);
  // For a script, whose tick may have passed since the last update.
  void press_at(Direction direction, std::uint32_t tick);
  // The tick that a press would be stamped with. Nothing unless this client can steer now.
  std::optional<std::uint32_t> present_tick() const;
  bool has_unconfirmed_turns() const;
  // The state at the present tick, or the newest snapshot when not predicting. Null with no game.
  const GameState* present_state();
  // The newest snapshot. Null with no game.
  const GameState* confirmed_state() const;
  // What to draw as of the last update. Null with no game; the last one stays through the results.
  const Frame* frame();
  // Called with each snapshot that is newer than the one before.
  void on_snapshot(std::function<void(const GameState&)> observer);

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace pacman::client
