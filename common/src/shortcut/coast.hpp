#pragma once

// An actor with nothing to decide coasts: it keeps its heading and its speed, so its place need not
// be worked out until somebody asks. Times are in half-steps, from the start of a glide.

#include <algorithm>
#include <cstdint>
#include <utility>

#include "bits.hpp"
#include "engine/ghosts.hpp"
#include "engine/pacmen.hpp"
#include "engine/seats.hpp"

namespace pacman::shortcut {

/// Later than any glide ends.
inline constexpr int never = 1000;

struct Coast {
  engine::Stride stride;
  int since;  ///< The actor's state is as it was at this time.
  int until;  ///< The first half-step that the engine must play for it.
};

struct PacmanCoast : Coast {
  int pacman;
  int safe_until;  ///< No ghost can be in the next tile before this tick.
  int room;        ///< Pixels, after which a wall may stop him.
  Tile next;       ///< The one that he enters next, if any.
};

/// From a tile's centre to its last pixel, in each direction.
inline constexpr std::array pixels_beyond_centre{4, 3, 3, 4};

/// To the first centre at which a ghost might do anything but go on, and plan to.
inline int pixels_to_choice(const engine::Game& game, const Ghost& ghost) {
  const Direction way = ghost.direction;
  const int past = past_centre(ghost.position, way);
  const int to_centre = -past & (tile_size - 1);
  const Cell& cell = game.maze.cell_under(ghost.position);
  // There its speed or its place can change as it enters a tile.
  if (cell.near_tunnel)
    return std::min(to_centre, pixels_beyond_centre[static_cast<int>(way)] - past);

  const Cell& next = game.maze.cell_under(moved(ghost.position, way, to_centre));
  const int plain = next.straight(way) - int{game.rules.ghosts_plan_ahead};
  // A frightened ghost throws the dice at every centre.
  const int reasons = int{ghost.frightened} + int{ghost.must_reverse} + int{ghost.plan != way};
  return to_centre + only_if(reasons + int{plain < 0} == 0, tile_size * plain);
}

/// For one that is out of the house.
inline Coast ghost_coast(engine::Game& game, int index, int now) {
  const Ghost& ghost = game.state.ghosts[index];
  const engine::Stride stride = engine::ghost_stride(game, index);
  if (is_eyes(ghost)) return {stride, now, now};
  const int pixels = pixels_to_choice(game, ghost);
  return {stride, now, now + stride.speed->half_steps_within(*stride.pace, pixels)};
}

/// He coasts until he might turn, or enters a tile.
inline void begin_coast(PacmanCoast& coast, engine::Game& game, int index, int now) {
  const engine::Stride stride = coast.stride;
  const Pacman& pacman = game.state.pacmen[index];
  const Direction turn = game.state.seats[engine::owner_of_pacman(game, index)].turn;
  const Tile tile = tile_of(pacman.position);
  const int to_centre = -past_centre(pacman.position, pacman.direction);
  const bool turns =
      engine::is_open_turn(game.maze, pacman, turn) && (game.rules.cornering || to_centre >= 0);
  const Direction way = turns ? turn : pacman.direction;
  const bool stops = !contains(game.maze.cell(tile).exits, way);
  const int to_edge = to_centre + pixels_beyond_centre[static_cast<int>(way)];
  coast.room = turns   ? only_if(!game.rules.cornering, to_centre)
               : stops ? std::max(to_centre, 0)
                       : to_edge;
  coast.next = game.maze.neighbour(tile, way);
  coast.since = now;
  coast.until = now + pacman.pause + stride.speed->half_steps_within(*stride.pace, coast.room) +
                only_if(stops, never);
}

/// Spends so many half-steps of the pattern, and returns the pixels that they give.
inline int take_steps(engine::Stride stride, int half_steps) {
  const int pace = *stride.pace;
  *stride.pace = static_cast<std::uint8_t>((pace + half_steps) & (pattern_length - 1));
  return stride.speed->pixels_in(pace, half_steps);
}

// These bring an actor's state up to a time that is no later than `until`.

inline void catch_up(Ghost& ghost, Coast& coast, int time) {
  const int half_steps = time - std::exchange(coast.since, time);
  ghost.position = moved(ghost.position, ghost.direction, take_steps(coast.stride, half_steps));
}

inline void catch_up(Pacman& pacman, PacmanCoast& coast, int time) {
  const int half_steps = time - std::exchange(coast.since, time);
  const int standing = std::min<int>(pacman.pause, half_steps);
  const int pixels = std::min(take_steps(coast.stride, half_steps - standing), coast.room);
  coast.room -= pixels;
  pacman.pause = static_cast<std::uint8_t>(pacman.pause - standing);
  const Pixel ahead = moved(pacman.position, pacman.direction, pixels);
  pacman.position = engine::cut_corner(ahead, pacman.direction, pixels);
}

}  // namespace pacman::shortcut
