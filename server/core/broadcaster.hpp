#pragma once

// Sends a room's snapshots, but for those that its round relays itself. A member who has the rules
// gets the turn stream on a steady beat, and any other gets whole states.

#include <cstdint>

#include "server/core/round.hpp"

namespace pacman::server {

class Broadcaster {
 public:
  // Everybody needs a snapshot now.
  void hurry() { ticks_until_states_ = ticks_until_beat_ = 0; }
  void note_step(std::uint32_t clock);

  // Call it on each tick. Each snapshot begins as `common`. `round` is null in a lobby.
  void send(const protocol::Snapshot& common, const Roster& roster, Round* round, bool is_running);

 private:
  std::size_t members_on_the_beat_ = 0;  // All of them, or else 0.
  int ticks_until_states_ = 0;
  int ticks_until_beat_ = 0;
};

}  // namespace pacman::server
