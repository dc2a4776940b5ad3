#pragma once

#include <pacman/state.hpp>

namespace pacman {

/// The rules' own bot with an outlook of its own, which can be tuned without changing any game.
/// For a Pac-Man who is alive.
Direction greedy_pacman_turn(const Rules& rules, const Maze& maze, const GameState& state,
                             int pacman);

/// By the shortest way to Pac-Man that no other ghost covers, or from him when frightened.
/// For a ghost that is roaming.
Direction greedy_ghost_turn(const Maze& maze, const GameState& state, int ghost);

}  // namespace pacman
