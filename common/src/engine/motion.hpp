#pragma once

// How any actor gets along: by one pixel or none in each half-step.

#include <cstdlib>

#include "engine/game.hpp"

namespace pacman::engine {

/// Takes the next bit of a speed's pattern.
inline bool takes_step(Stride stride) {
  const unsigned place = *stride.pace;
  *stride.pace = static_cast<std::uint8_t>((place + 1) % pattern_length);
  return stride.speed->steps_at(place);
}

// These two test x and y at one go: a tick asks them so often that a second branch would show.

constexpr bool on_centre(Pixel point) {
  return (((point.x ^ tile_centre.x) | (point.y ^ tile_centre.y)) & 7) == 0;
}

constexpr bool same_tile(Pixel a, Pixel b) { return ((a.x ^ b.x) | (a.y ^ b.y)) >> 3 == 0; }

/// From one point to another, through the tunnel if that is shorter.
inline Pixel offset(const Maze& maze, Pixel from, Pixel to) {
  int x = to.x - from.x;
  if (2 * std::abs(x) > maze.wrap_width()) x += x > 0 ? -maze.wrap_width() : maze.wrap_width();
  return pixel_at(x, to.y - from.y);
}

/// The length of that, in city blocks. No way along corridors is shorter.
inline int gap(const Maze& maze, Pixel a, Pixel b) {
  const int across = std::abs(a.x - b.x);
  return std::min(across, maze.wrap_width() - across) + std::abs(a.y - b.y);
}

/// One pixel on, coming round again at the far end of a tunnel.
inline Pixel stepped(const Maze& maze, Pixel from, Direction way) {
  const Pixel next = moved(from, way);
  const unsigned from_seam = next.x + hidden_tiles * tile_size;
  const bool wraps = from_seam >= static_cast<unsigned>(maze.wrap_width());
  return wraps ? moved(next, opposite(way), maze.wrap_width()) : next;
}

}  // namespace pacman::engine
