#pragma once

#include <memory>
#include <optional>

#include "client/gui/art/neon.hpp"
#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/placement.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

// Draws a maze's walls and door. It keeps the walls' picture from frame to frame.
class Board {
 public:
  void draw(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look);

 private:
  std::shared_ptr<const Maze> maze_;
  std::optional<NeonWalls> walls_;
};

// The dots and the fruit, over the ghosts' targets if those are shown.
void draw_food(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look);

WallGrid wall_grid(const Maze& maze);
// They change every second level, and each mode starts from its own.
NeonColours wall_colours(const Palette& palette, Mode mode, int level);

}  // namespace pacman::gui
