#pragma once

// What a window may show of a game in which ghosts see only what is near them. Whatever draws or
// sounds anything that has a place asks here first.

#include <vector>

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/placement.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

// It falls where everyone at the window is a ghost, and each then sees what any of them does. It
// also falls for whoever follows a ghost or watches live. It lifts between lives.
class Veil {
 public:
  explicit Veil(const Scene& scene);

  // From 0, lifted, to 1.
  float depth() const { return depth_; }
  // From 0, hidden, to 1.
  float clarity(client::Point point) const;
  float clarity(Pixel pixel) const { return clarity(client::point_of(pixel)); }

  // A pool of light under each who looks.
  void draw(Canvas& canvas, const Maze& maze, const Placement& place) const;

 private:
  std::vector<client::Point> lookouts_;
  float depth_ = 0;
};

}  // namespace pacman::gui
