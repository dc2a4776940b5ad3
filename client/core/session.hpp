#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/companion_turns.hpp"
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
  // Sends a turn, which shows after the room's input delay, if it has one. It is for the present
  // tick, unless a script names one that has passed since the last update.
  // Returns the tick that it is for, unless this client cannot steer now.
  std::optional<std::uint32_t> press(Direction direction,
                                     std::optional<std::uint32_t> tick = std::nullopt);
  // The turns of others at this window, to predict with. Null with no game.
  CompanionTurns* companion_turns();

  SessionView view() const;
  // The state at the present tick, or the newest snapshot when not predicting. Null with no game.
  const GameState* present_state();
  // What to draw as of the last update. Null with no game; the last one stays through the results.
  const Frame* frame();

  // Announcements and warnings, each once.
  std::optional<std::string> take_notice();
  // What is said and announced in the room from our joining on, each line once.
  std::optional<protocol::ChatLine> take_chat();
  // With `fetches_replays`: the bytes of a replay file, each once.
  std::optional<std::vector<std::uint8_t>> take_replay();
  // A request that was turned down while the session goes on, such as one for a new room.
  std::optional<protocol::Refusal> take_refusal();
  // Called with each snapshot that is newer than the one before.
  void observe_states(std::function<void(const GameState&)> observer);

 private:
  class Machine;
  std::unique_ptr<Machine> machine_;
};

}  // namespace pacman::client
