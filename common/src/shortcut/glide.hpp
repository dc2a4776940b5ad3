#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "engine/game.hpp"
#include "engine/seats.hpp"

namespace pacman::shortcut {

/// Those that are still to be pressed.
struct LaterTurns {
  std::span<const LaterTurn> left;

  /// From that tick to the next of them.
  std::uint32_t ticks_from(std::uint32_t tick) const {
    return left.empty() ? INT32_MAX : std::max(left.front().tick, tick) - tick;
  }
  void press(GameState& state, std::uint32_t tick) {
    for (; ticks_from(tick) == 0; left = left.subspan(1)) {
      if (state.phase != Phase::over)
        engine::buffer_turn(state, left.front().seat, left.front().turn);
    }
  }
};

/// Whether it is under either of today's rule sets, which `glide` is written and tested for.
bool can_glide(const engine::Game& game);

/// Plays as many as it can of the next `most` ticks of Phase::playing, which may be none. It stops
/// short of any in which two actors could meet, an energizer could be eaten or a clock runs out.
/// Actors then coast, and the engine moves each one only where it might turn or enter a tile.
void glide(engine::Game& game, std::uint32_t most, LaterTurns& turns);

}  // namespace pacman::shortcut
