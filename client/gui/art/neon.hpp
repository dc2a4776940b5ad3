#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "client/gui/art/outline.hpp"
#include "client/gui/paint/picture.hpp"

namespace pacman::gui {

// The tubes' colour at the top of the maze and at its bottom.
struct NeonColours {
  Colour top;
  Colour bottom;

  friend bool operator==(const NeonColours&, const NeonColours&) = default;
};

// A maze's walls as glowing tubes, painted once for a size of tile, and then one quad a frame.
class NeonWalls {
 public:
  // `tile` is in window pixels.
  NeonWalls(const WallGrid& grid, int tile);

  int tile() const { return tile_; }
  // The picture reaches this many window pixels beyond the maze on every side, for the glow.
  int margin() const { return margin_; }
  // Keeps the last two, which is what the level flash alternates between.
  const std::shared_ptr<const Picture>& picture(NeonColours colours);

 private:
  struct Painted {
    NeonColours colours;
    std::shared_ptr<const Picture> picture;
  };

  void measure(Vec from, Vec to);
  std::shared_ptr<const Picture> paint(NeonColours colours) const;

  int tile_;
  int margin_;
  int width_;
  int height_;
  // For each pixel, how far it is from the nearest line, in 127ths of the glow's reach: positive
  // inside a wall.
  std::vector<std::int8_t> distances_;
  Painted newer_;
  Painted older_;
};

}  // namespace pacman::gui
