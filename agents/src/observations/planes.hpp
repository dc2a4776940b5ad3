#pragma once

// The `planes` observation: a stack of grids with a byte for each tile, for a convolutional
// network.

#include <cstdint>
#include <span>
#include <vector>

#include <pacman/state.hpp>

namespace pacman::agents {

enum class Plane : std::uint8_t {
  walls,
  dots,
  energizers,
  fruit,
  own_actor,
  other_pacmen,
  power,
  blinky,
  pinky,
  inky,
  clyde,
  fright,
};
inline constexpr int plane_count = static_cast<int>(Plane::fright) + 1;

/// Every plane, with nothing yet but the walls.
std::vector<std::uint8_t> planes_of_walls(const Maze& maze);

/// Adds the rest to a copy of those.
void add_to_planes(const Maze& maze, const GameState& state, int seat,
                   std::span<std::uint8_t> planes);

}  // namespace pacman::agents
