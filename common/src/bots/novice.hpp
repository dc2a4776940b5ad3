#pragma once

#include <pacman/state.hpp>

namespace pacman {

/// Runs from any ghost that is near and not blue, and otherwise goes for the nearest dot. It knows
/// nothing of energizers, fruit or rivals. For a Pac-Man who is alive.
Direction novice_turn(const Rules& rules, const Maze& maze, const GameState& state, int pacman);

}  // namespace pacman
