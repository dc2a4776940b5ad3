#pragma once

#include <bit>

#include <pacman/state.hpp>

namespace pacman {

// A point is tested and moved as one word. Were its halves written apart, the next test would
// have to wait for both to reach the cache.
constexpr std::uint32_t bits_of(Pixel point) { return std::bit_cast<std::uint32_t>(point); }
inline constexpr std::uint32_t within_tile = bits_of({7, 7});
inline constexpr std::array<std::int32_t, 4> word_steps{-0x10000, -1, 0x10000, 1};

constexpr bool on_centre(Pixel point) {
  return (bits_of(point) & within_tile) == bits_of(tile_centre);
}
constexpr bool same_tile(Pixel a, Pixel b) {
  return ((bits_of(a) ^ bits_of(b)) & ~within_tile) == 0;
}

inline const Cell& cell_under(const Maze& maze, Pixel point) {
  const auto word = static_cast<std::int32_t>(bits_of(point));
  return maze.cell({static_cast<std::int16_t>(word) >> 3, word >> 19});
}

/// As `moved`, unless x crosses from 0 to -1 or back.
constexpr Pixel word_step(Pixel from, Direction way, int pixels = 1) {
  return std::bit_cast<Pixel>(bits_of(from) + word_steps[static_cast<unsigned>(way)] * pixels);
}

/// Unrolled, so that each ghost has branches of its own for the processor to learn.
template <typename Action>
void each_ghost(Action action) {
  action(blinky);
  action(pinky);
  action(inky);
  action(clyde);
}

}  // namespace pacman
