#pragma once

#include <cstddef>
#include <vector>

#include "client/gui/paint/geometry.hpp"

namespace pacman::gui {

// Pixels that the window keeps as a texture, and uploads again only when `revision` changes.
struct Picture {
  Picture(int columns, int rows)
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows) {}

  Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  Colour at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

  int width;
  int height;
  std::vector<Colour> pixels;
  unsigned revision = 0;
};

}  // namespace pacman::gui
