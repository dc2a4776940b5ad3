#include "client/gui/view/veil.hpp"

#include <algorithm>
#include <array>

namespace pacman::gui {
namespace {

constexpr float radius = versus::sight_radius;
// Maze pixels within the radius over which things fade.
constexpr float fringe = 8;
// It comes down at the end of "Ready!".
constexpr float falling_ticks = 30;

float depth_in(const GameState& state) {
  switch (state.phase) {
    case Phase::ready: return std::max(0.F, 1 - to_float(state.phase_left) / falling_ticks);
    case Phase::playing:
    case Phase::frozen: return 1;
    default: return 0;
  }
}

// Through whose eyes the window looks.
std::bitset<max_seats> looking_seats(const Scene& scene) {
  if (scene.own_seats.any()) return scene.own_seats;
  std::bitset<max_seats> ghosts;
  for (int seat = 0; seat < max_seats; ++seat)
    ghosts[seat] = ghost_of_seat(scene.state(), seat).has_value();
  if (scene.followed_seat && ghosts[*scene.followed_seat]) return 1U << *scene.followed_seat;
  return scene.is_live ? ghosts : 0;
}

}  // namespace

Veil::Veil(const Scene& scene) {
  const GameState& state = scene.state();
  if (state.options.sight == Sight::all) return;
  const std::bitset<max_seats> looking = looking_seats(scene);
  for (int seat = 0; seat < max_seats; ++seat) {
    if (!looking[seat]) continue;
    if (pacman_of_seat(state, seat)) return;
    if (const std::optional ghost = ghost_of_seat(state, seat)) {
      lookouts_.push_back(scene.frame.ghosts[*ghost]);
    }
  }
  if (!lookouts_.empty()) depth_ = depth_in(state);
}

float Veil::clarity(client::Point point) const {
  float clearest = 1 - depth_;
  for (const client::Point lookout : lookouts_) {
    const float distance = length({point.x - lookout.x, point.y - lookout.y});
    clearest = std::max(clearest, (radius - distance) / fringe);
  }
  return std::min(clearest, 1.F);
}

void Veil::draw(Canvas& canvas, const Maze& maze, const Placement& place) const {
  if (depth_ == 0) return;
  const Rect bounds = place.bounds(maze);
  const auto within_maze = [&](Vec point) {
    return Vec{std::clamp(point.x, bounds.x, bounds.right()),
               std::clamp(point.y, bounds.y, bounds.bottom())};
  };
  for (const client::Point lookout : lookouts_) {
    const Vec centre = place.at(lookout);
    for (const float reach : {radius, radius - fringe / 2, radius - fringe}) {
      std::array<Vec, 48> rim;
      for (std::size_t i = 0; i < rim.size(); ++i) {
        const Vec way = polar(2 * pi * to_float(i) / rim.size());
        rim[i] = within_maze(centre + way * (reach * place.scale()));
      }
      canvas.fill(rim, within_maze(centre), light(ink::quiet, 0.05F * depth_));
    }
  }
}

}  // namespace pacman::gui
