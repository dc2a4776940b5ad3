#pragma once

#include <pacman/state.hpp>

namespace pacman {

/// The tile in which a turn pressed now would be taken.
Tile turning_tile(const Rules& rules, const Maze& maze, const Pacman& pacman);

/// Towards the nearest food by a way that leaves room to escape. For a Pac-Man who is alive.
Direction greedy_pacman_turn(const Rules& rules, const Maze& maze, const GameState& state,
                             int pacman);

/// By the shortest way to Pac-Man that no other ghost covers, or from him when frightened.
/// For a ghost that is roaming.
Direction greedy_ghost_turn(const Maze& maze, const GameState& state, int ghost);

}  // namespace pacman
