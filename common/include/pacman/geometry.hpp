#pragma once

#include <array>
#include <cstdint>

namespace pacman {

inline constexpr int tile_size = 8;

/// In the order in which ghosts break ties.
enum class Direction : std::uint8_t { up, left, down, right, none };

inline constexpr std::array<Direction, 4> all_directions{Direction::up, Direction::left,
                                                         Direction::down, Direction::right};

/// A point, from the maze's top left. In a tunnel x runs 16 pixels past either side.
struct Pixel {
  std::int16_t x = 0;
  std::int16_t y = 0;
  friend constexpr bool operator==(Pixel, Pixel) = default;
};

/// A square of the maze. Targets may lie outside it.
struct Tile {
  int x = 0;
  int y = 0;
  friend constexpr bool operator==(Tile, Tile) = default;
};

/// One bit for each direction.
using DirectionSet = std::uint8_t;

constexpr DirectionSet only(Direction way) {
  return static_cast<DirectionSet>(1U << static_cast<unsigned>(way));
}
constexpr bool contains(DirectionSet ways, Direction way) { return (ways & only(way)) != 0; }
constexpr DirectionSet without(DirectionSet ways, Direction way) {
  return static_cast<DirectionSet>(ways & ~only(way));
}

/// Not for `none`.
constexpr Direction opposite(Direction way) {
  return static_cast<Direction>(static_cast<unsigned>(way) ^ 2U);
}
constexpr bool is_horizontal(Direction way) { return (static_cast<unsigned>(way) & 1U) != 0; }

inline constexpr std::array<Pixel, 5> unit_steps{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {0, 0}}};
constexpr int dx(Direction way) { return unit_steps[static_cast<unsigned>(way)].x; }
constexpr int dy(Direction way) { return unit_steps[static_cast<unsigned>(way)].y; }

constexpr Pixel pixel_at(int x, int y) {
  return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
}
constexpr Pixel moved(Pixel from, Direction way, int pixels = 1) {
  return pixel_at(from.x + dx(way) * pixels, from.y + dy(way) * pixels);
}
constexpr Tile moved(Tile from, Direction way, int tiles = 1) {
  return {from.x + dx(way) * tiles, from.y + dy(way) * tiles};
}

/// Shifting floors where dividing would not, and x is negative in a tunnel.
constexpr Tile tile_of(Pixel point) { return {point.x >> 3, point.y >> 3}; }

/// Where the centre lies within a tile.
inline constexpr Pixel tile_centre{3, 4};

constexpr Pixel centre_of(Tile tile) {
  return pixel_at(tile.x * tile_size + tile_centre.x, tile.y * tile_size + tile_centre.y);
}

/// How far a point is beyond its tile's centre for someone going that way; negative before it.
constexpr int past_centre(Pixel point, Direction way) {
  return ((point.x & 7) - tile_centre.x) * dx(way) + ((point.y & 7) - tile_centre.y) * dy(way);
}

constexpr int squared_distance(Tile a, Tile b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

}  // namespace pacman
