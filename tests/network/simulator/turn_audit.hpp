#pragma once

#include <cstdint>

#include "tests/network/simulator/world.hpp"

namespace pacman::test {

// Judged from the server's replays, and not from any counter of the client's or the server's.
struct TurnAudit {
  std::uint64_t pressed = 0;
  std::uint64_t on_their_tick = 0;
  std::uint64_t ticks_late = 0;  // Summed over the rest.
  double corrections_a_minute = 0;

  double on_time() const {
    return static_cast<double>(on_their_tick) / static_cast<double>(pressed);
  }
};

// A lone player turns about four times a second, game after game, until that many are judged.
TurnAudit audit_turns(const Conditions& conditions, bool predict, std::uint64_t turns,
                      std::uint64_t seed);

}  // namespace pacman::test
