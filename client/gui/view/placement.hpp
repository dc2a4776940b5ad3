#pragma once

#include "client/core/frame.hpp"
#include "client/gui/paint/geometry.hpp"

namespace pacman::gui {

constexpr Vec vector_of(Direction way) { return {to_float(dx(way)), to_float(dy(way))}; }

// Where a maze lies in the window. Tiles are a whole number of pixels, so dots are evenly spaced.
struct Placement {
  // Keeps the walls' picture within what any graphics card takes.
  static int largest_tile(const Maze& maze) {
    return std::min(96, 4096 / (std::max(maze.width(), maze.height()) + 1));
  }

  // As large as it goes, in the middle.
  static Placement within(Rect area, const Maze& maze) {
    const Vec tiles{to_float(maze.width()), to_float(maze.height())};
    const int tile =
        std::clamp(static_cast<int>(std::min(area.width / tiles.x, area.height / tiles.y)), 1,
                   largest_tile(maze));
    return {rounded(area.centre() - tiles * (to_float(tile) / 2)), tile};
  }

  // Window pixels to a maze pixel.
  float scale() const { return to_float(tile) / tile_size; }
  // The rules' tile centre is a pixel left of the true one.
  Vec at(client::Point point) const { return corner + Vec{point.x + 1, point.y} * scale(); }
  Vec at(Pixel pixel) const { return at(client::Point{to_float(pixel.x), to_float(pixel.y)}); }
  Vec at(Tile square) const { return at(centre_of(square)); }
  Rect bounds(const Maze& maze) const {
    return {corner.x, corner.y, to_float(maze.width() * tile), to_float(maze.height() * tile)};
  }
  // For lettering inside the maze, which grows with it and not with the window's unit.
  float text_scale() const { return std::max(1.F, std::round(scale() * 0.68F)); }

  Vec corner;
  int tile = tile_size;
};

}  // namespace pacman::gui
