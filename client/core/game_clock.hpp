#pragma once

#include <optional>

#include "protocol/wire/estimate.hpp"

namespace pacman::client {

// This client's place in a game, as the time since its tick 0. It keeps a given distance from the
// arriving snapshots by running a little fast or slow, and jumps or waits only when far out.
class GameClock {
 public:
  // A snapshot of that moment in the game has arrived. Unless it `is_urgent` to be right, one that
  // comes late after a silence is not believed at once.
  void observe(protocol::Duration game_time, protocol::Time arrived, bool is_urgent = true);
  // The server's game has stopped or been replaced, so the next snapshot starts afresh.
  void unlock() { offset_.restart(); }
  // The next `advance` goes straight to its target.
  void forget_position() { position_.reset(); }

  // Moves towards `lead` ahead of the snapshots (behind, if negative), but never past `limit`.
  void advance(protocol::Time now, protocol::Duration lead, protocol::Duration limit);

  std::optional<protocol::Duration> position() const { return position_; }
  protocol::Duration arrival_spread() const { return offset_.spread(); }

 private:
  protocol::Estimate offset_;  // A snapshot's game time, less our clock at its arrival.
  protocol::Time last_arrival_;
  protocol::Time last_advance_;
  std::optional<protocol::Duration> position_;
  bool waiting_ = false;
};

}  // namespace pacman::client
