#pragma once

#include <cstdint>
#include <vector>

#include <pacman/maze.hpp>

namespace pacman {

/// Cell::homeward for each node. Eyes steer straight for the door, as the original's do,
/// where that gets them home from everywhere; otherwise they take shortest paths.
std::vector<std::uint8_t> homeward_table(const Maze& maze, const std::vector<Tile>& corridors);

}  // namespace pacman
