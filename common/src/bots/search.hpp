#pragma once

#include <pacman/state.hpp>

namespace pacman {

/// The first turn of the best future found by a beam search, a tile at a time, over the real
/// rules. Other people are taken to press nothing. For a seat whose Pac-Man is alive.
Direction search_turn(const Rules& rules, const Maze& maze, const GameState& state, int seat,
                      int pacman);

}  // namespace pacman
