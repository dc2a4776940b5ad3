#include "client/gui/view/targets.hpp"

#include <pacman/view.hpp>

namespace pacman::gui {
namespace {

constexpr int longest_path = 28;

// A target beyond the maze is marked at the nearest point of it, with a tick that points onwards.
void draw_target(Canvas& canvas, const Maze& maze, const Placement& place, Tile target,
                 Colour colour) {
  const Tile shown{std::clamp(target.x, 0, maze.width() - 1),
                   std::clamp(target.y, 0, maze.height() - 1)};
  const Vec centre = place.at(shown);
  const float scale = place.scale();
  canvas.glow(centre, 11 * scale, light(colour, 0.4F));
  canvas.rounded_outline(Rect{centre.x, centre.y, 0, 0}.inset(-4.5F * scale), 2 * scale, scale,
                         colour);
  if (shown == target) {
    canvas.disc(centre, 1.3F * scale, colour);
    return;
  }
  const Vec way = normalized(place.at(target) - centre) * (2.6F * scale);
  const Vec side = clockwise(way) * 0.8F;
  canvas.fill(std::array{centre + way, centre - way * 0.6F + side, centre - way * 0.6F - side},
              centre, colour);
}

void draw_path(Canvas& canvas, const Maze& maze, const Placement& place,
               const std::vector<Tile>& tiles, Vec start, Vec lane, Colour colour) {
  std::vector<Vec> run{start + lane};
  const auto finish_run = [&] {
    canvas.stroke(run, 0.9F * place.scale(), faded(colour, 0.8F));
    run.clear();
  };
  for (std::size_t i = 1; i < tiles.size(); ++i) {
    if (tiles[i].x < 0 || tiles[i].x >= maze.width()) {
      finish_run();
    } else {
      run.push_back(place.at(tiles[i]) + lane);
    }
  }
  finish_run();
}

}  // namespace

void draw_targets(Canvas& canvas, const Scene& scene, const Placement& place,
                  const Palette& palette) {
  const Maze& maze = *scene.maze;
  for (int who = 0; who < ghost_count; ++who) {
    const std::optional target = ghost_target(*scene.rules, maze, scene.state(), who);
    if (!target || !shows_ghost(scene.state(), who)) continue;
    // Each has a lane of its own, so that paths along one corridor all show.
    const float lane = (to_float(who) - 1.5F) * 1.5F * place.scale();
    client::Point start = scene.frame.ghosts[who];
    start.x = std::clamp(start.x, 0.F, to_float(maze.width() * tile_size));
    draw_path(canvas, maze, place, ghost_path(*scene.rules, maze, scene.state(), who, longest_path),
              place.at(start), {lane, lane}, palette.ghosts[who]);
    draw_target(canvas, maze, place, *target, palette.ghosts[who]);
  }
}

}  // namespace pacman::gui
