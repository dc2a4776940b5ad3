#pragma once

#include <memory>
#include <optional>

#include "client/gui/art/neon.hpp"
#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/placement.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

// Draws a maze with its dots and fruit. It keeps the walls' picture from frame to frame.
class Board {
 public:
  void draw(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look);

 private:
  void draw_walls(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look);

  std::shared_ptr<const Maze> maze_;
  std::optional<NeonWalls> walls_;
};

// Pac-Men, ghosts and points. They come after the name tags, so that no name hides a ghost.
void draw_actors(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look);

WallGrid wall_grid(const Maze& maze);
// They change every second level, and each mode starts from its own.
NeonColours wall_colours(const Palette& palette, Mode mode, int level);

// From 1 inside the maze to 0 once an actor is well into a tunnel's hidden end.
float visibility(const Maze& maze, client::Point point);

}  // namespace pacman::gui
