#pragma once

#include <algorithm>
#include <bit>
#include <climits>

#include <pacman/maze.hpp>

#include "bits.hpp"

namespace pacman {

constexpr Direction first_of(DirectionSet ways) {
  return static_cast<Direction>(std::countr_zero(ways));
}

/// A ghost's options on arriving with that heading: never back, but out of a dead end.
constexpr DirectionSet ways_on(DirectionSet exits, Direction heading) {
  const DirectionSet onward = without(exits, opposite(heading));
  return onward != 0 ? onward : exits;
}

/// The way whose next tile is nearest the target. Ties go up, left, down, right.
constexpr Direction nearest_way(DirectionSet ways, Tile from, Tile target) {
  // One step changes the squared distance by 1 + 2 * (step . offset), so the offset ranks them.
  const int x = from.x - target.x;
  const int y = from.y - target.y;
  constexpr int closed = 1 << 20;
  int best = INT_MAX;
  for (const Direction way : all_directions) {
    const int rank = (dx(way) * x + dy(way) * y) * 4 + static_cast<int>(way);
    best = std::min(best, rank + only_if(!contains(ways, way), closed));
  }
  return static_cast<Direction>(best & 3);
}

/// The tile whose centre an actor comes to next, or stands on.
template <typename Actor>
Tile next_centre(const Maze& maze, const Actor& actor) {
  const Tile tile = tile_of(actor.position);
  const bool past = past_centre(actor.position, actor.direction) > 0;
  return past ? maze.neighbour(tile, actor.direction) : tile;
}

}  // namespace pacman
