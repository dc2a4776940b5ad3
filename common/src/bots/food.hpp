#pragma once

#include <pacman/state.hpp>

#include "maze/flood.hpp"

namespace pacman {

/// How far each tile is from the nearest dot that is left.
inline Flood distances_to_dots(const Maze& maze, const GameState& state) {
  Flood flood(maze);
  for (int dot = 0; dot < maze.dot_count(); ++dot) {
    if (has_dot(state, dot)) flood.add(maze.dots()[dot].tile, 0);
  }
  flood.run();
  return flood;
}

}  // namespace pacman
