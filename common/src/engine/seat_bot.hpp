#pragma once

// How a bot steers Pac-Man. It is part of the rules.

#include "engine/game.hpp"
#include "steering.hpp"

namespace pacman::engine {

/// The tile in which a turn pressed now would be taken.
inline Tile turning_tile(const Rules& rules, const Maze& maze, const Pacman& pacman) {
  const Tile here = tile_of(pacman.position);
  if (rules.cornering || !contains(maze.cell(here).exits, pacman.direction)) return here;
  return next_centre(maze, pacman);
}

/// Towards the nearest food by a way that leaves room to escape. For a Pac-Man who is alive.
Direction seat_bot_turn(const Rules& rules, const Maze& maze, const GameState& state, int pacman,
                        const Outlook& outlook);

}  // namespace pacman::engine
