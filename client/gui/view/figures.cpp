#include "client/gui/view/figures.hpp"

#include <algorithm>

#include <pacman/view.hpp>

#include "client/gui/view/veil.hpp"

namespace pacman::gui {
namespace {

// From 1 inside the maze to 0 once an actor is well into a tunnel's hidden end.
float visibility(const Maze& maze, client::Point point) {
  const float inside = std::min(point.x + 1, to_float(maze.width() * tile_size) - point.x - 1);
  return std::clamp((inside + 3) / 7, 0.F, 1.F);
}

// Fans out those who overlap, on a diagonal, since that is the one way that no corridor runs.
template <std::size_t count>
void fan_out(std::array<std::optional<Figure>, count>& figures, float scale) {
  constexpr float touching = 10;
  constexpr Vec furthest{2.4F, 2.4F};
  const auto crowd = figures;
  for (std::size_t self = 0; self < count; ++self) {
    if (!crowd[self]) continue;
    float closest = 0;
    float lean = 0;
    float pressure = 0;
    for (std::size_t other = 0; other < count; ++other) {
      if (other == self || !crowd[other]) continue;
      const float gap = length(crowd[other]->centre - crowd[self]->centre) / scale;
      const float closeness = std::max(0.F, 1 - gap / touching) * crowd[other]->opacity;
      closest = std::max(closest, closeness);
      lean += other < self ? closeness : -closeness;
      pressure += closeness;
    }
    if (closest == 0) continue;
    figures[self]->centre = crowd[self]->centre + furthest * (scale * closest * lean / pressure);
    figures[self]->scale *= 1 - 0.28F * closest;
  }
}

}  // namespace

Figures::Figures(const Scene& scene, const Placement& place) {
  const GameState& state = scene.state();
  const Veil veil(scene);
  const auto figure_at = [&](client::Point point) {
    return Figure{place.at(point), place.scale(),
                  visibility(*scene.maze, point) * veil.clarity(point)};
  };
  for (int index = 0; index < max_pacmen; ++index) {
    if (shows_pacman(state, index)) pacmen[index] = figure_at(scene.frame.pacmen[index]);
  }
  for (int index = 0; index < ghost_count; ++index) {
    if (shows_ghost(state, index)) ghosts[index] = figure_at(scene.frame.ghosts[index]);
  }
  fan_out(pacmen, place.scale());
  if (mode_info(state.mode).ghost_seats > 0) fan_out(ghosts, place.scale());
}

std::optional<Figure> Figures::of_seat(const GameState& state, int seat) const {
  if (const std::optional ghost = ghost_of_seat(state, seat)) return ghosts[*ghost];
  if (const std::optional pacman = pacman_of_seat(state, seat)) return pacmen[*pacman];
  return std::nullopt;
}

}  // namespace pacman::gui
