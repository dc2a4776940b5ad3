#pragma once

#include <vector>

#include "client/gui/paint/geometry.hpp"

namespace pacman::gui {

inline constexpr float tile_pixels = 8;

// Which tiles of a maze are wall. All around it is open, so its border gets two lines.
struct WallGrid {
  bool wall(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height && walls[y * width + x];
  }
  friend bool operator==(const WallGrid&, const WallGrid&) = default;

  int width = 0;
  int height = 0;
  std::vector<bool> walls;
};

// How far inside its tiles a wall's line runs, in maze pixels: actors are wider than a tile.
inline constexpr float wall_inset = 2.7F;

// A closed path in maze pixels, with the wall on its right.
using Outline = std::vector<Vec>;

// One rounded outline for each edge of each piece of wall.
std::vector<Outline> trace_walls(const WallGrid& grid);

}  // namespace pacman::gui
