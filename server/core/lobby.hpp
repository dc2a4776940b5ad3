#pragma once

// Decides when a room that is between games starts the next: when its owner says so. With no
// owner, once all its players are ready, or once the ready ones have waited long enough.

#include <cstdint>
#include <optional>

#include "server/core/roster.hpp"

namespace pacman::server {

class Lobby {
 public:
  enum class Verdict : std::uint8_t {
    wait,
    start,
    pass_on_a_seat,  // No player is ready, and someone has long waited for a seat.
  };

  Verdict tick(const Roster& roster);
  void start_for_owner() { owner_starts_ = true; }
  // Somebody who is ready has been promised a game soon.
  void hurry();
  // Ticks until it starts without those who are not ready, or 0.
  int starts_in() const { return patience_.value_or(0); }

 private:
  std::optional<int> patience_;  // Runs while some are ready and some are not.
  int blocked_ticks_ = 0;
  bool owner_starts_ = false;
};

}  // namespace pacman::server
