#pragma once

// How a bot steers a ghost, with the keys that a person has. It is part of the rules.

#include <pacman/state.hpp>

namespace pacman::engine {

/// By the shortest way to `prey`, or from it when frightened. For a ghost that is roaming.
Direction ghost_bot_turn(const Maze& maze, const GameState& state, int ghost, Tile prey,
                         Approach approach);

}  // namespace pacman::engine
