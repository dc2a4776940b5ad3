#pragma once

// How any actor gets along: by one pixel or none in each half-step.

#include <pacman/maze.hpp>

namespace pacman::engine {

/// Takes the next bit of a speed's pattern.
inline bool takes_step(const Speed& speed, std::uint8_t& pace) {
  const unsigned place = pace;
  pace = static_cast<std::uint8_t>((place + 1) % pattern_length);
  return speed.steps_at(place);
}

// These two test x and y at one go: a tick asks them so often that a second branch would show.

constexpr bool on_centre(Pixel point) {
  return (((point.x ^ tile_centre.x) | (point.y ^ tile_centre.y)) & 7) == 0;
}

constexpr bool same_tile(Pixel a, Pixel b) { return ((a.x ^ b.x) | (a.y ^ b.y)) >> 3 == 0; }

/// One pixel on, coming round again at the far end of a tunnel.
inline Pixel stepped(const Maze& maze, Pixel from, Direction way) {
  const Pixel next = moved(from, way);
  const unsigned from_seam = next.x + hidden_tiles * tile_size;
  const bool wraps = from_seam >= static_cast<unsigned>(maze.wrap_width());
  return wraps ? moved(next, opposite(way), maze.wrap_width()) : next;
}

}  // namespace pacman::engine
