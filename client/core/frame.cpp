#include "client/core/frame.hpp"

#include <algorithm>

#include "client/core/corridor_path.hpp"

namespace pacman::client {
namespace {

// Two half-steps, each of which may cut a corner.
constexpr float most_pixels_a_tick = 3;
// Across a longer gap, any way shown would be a guess.
constexpr std::uint32_t most_ticks_blended = 30;

}  // namespace

bool was_reset(const GameState& from, const GameState& to) {
  return to.phase == Phase::ready || from.level != to.level || from.round != to.round;
}

bool was_reset(const Pacman& from, const Pacman& to) {
  return !on_board(from) || !on_board(to) || (!is_alive(from) && is_alive(to));
}

Frame blend(const Maze& maze, const GameState& from, const GameState& to, float fraction) {
  const std::uint32_t ticks = to.tick - from.tick;
  // A tick's facings belong to the movement that leads to it, so they show as that begins.
  const bool shows_later = ticks == 1 ? fraction > 0 : fraction >= 0.5F;
  Frame frame{shows_later ? to : from, {}, {}};

  const bool continuous = ticks <= most_ticks_blended && !was_reset(from, to);
  const auto place = [&](Pixel start, Pixel end, bool slides, bool is_ghost) {
    const auto route =
        continuous && slides && start != end
            ? CorridorPath::find(maze, point_of(start), point_of(end),
                                 most_pixels_a_tick * static_cast<float>(ticks), is_ghost)
            : std::nullopt;
    return route ? route->at(route->length() * fraction) : point_of(shows_later ? end : start);
  };
  for (std::size_t index = 0; index < frame.pacmen.size(); ++index) {
    const Pacman& earlier = from.pacmen[index];
    const Pacman& later = to.pacmen[index];
    frame.pacmen[index] =
        place(earlier.position, later.position, !was_reset(earlier, later), false);
  }
  for (std::size_t index = 0; index < frame.ghosts.size(); ++index) {
    frame.ghosts[index] = place(from.ghosts[index].position, to.ghosts[index].position, true, true);
  }
  return frame;
}

}  // namespace pacman::client
