#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include <pacman/maze.hpp>

namespace pacman {

/// A breadth-first walk over a maze's corridors, with no heap: it also runs inside `step`.
class Flood {
 public:
  static constexpr int unreached = 255;  ///< Distances stop just short of it.

  explicit Flood(const Maze& maze) : maze_(maze) { distances_.fill(unreached); }

  int distance(Tile tile) const { return distances_[Maze::index_of(tile)]; }

  /// Keeps the walk out of a tile.
  void block(Tile tile) { distances_[Maze::index_of(tile)] = 0; }

  /// Adds a tile to walk on from, unless it has been reached already.
  void add(Tile tile, int distance) {
    std::uint8_t& known = distances_[Maze::index_of(tile)];
    if (known != unreached) return;
    known = static_cast<std::uint8_t>(std::min(distance, unreached - 1));
    queue_[end_++] = {static_cast<std::int8_t>(tile.x), static_cast<std::int8_t>(tile.y)};
  }

  /// Calls `visit(tile, distance)` on each tile, nearest first, and walks on from it if that
  /// returns true.
  template <typename Visit>
  void run(Visit visit) {
    for (int next = 0; next < end_; ++next) {
      const Tile tile{queue_[next][0], queue_[next][1]};
      const int here = distance(tile);
      if (!visit(tile, here)) continue;
      const DirectionSet exits = maze_.cell(tile).exits;
      for (const Direction way : all_directions) {
        if (contains(exits, way)) add(maze_.neighbour(tile, way), here + 1);
      }
    }
  }

  void run() {
    run([](Tile, int) { return true; });
  }

 private:
  const Maze& maze_;
  int end_ = 0;
  std::array<std::uint8_t, Maze::max_cells> distances_;
  std::array<std::array<std::int8_t, 2>, Maze::max_cells> queue_;
};

}  // namespace pacman
