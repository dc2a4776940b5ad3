#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include <pacman/maze.hpp>

namespace pacman {

/// A breadth-first walk over a maze's corridors, with no heap: it also runs inside `step`.
class Flood {
 public:
  static constexpr int unreached = 255;  ///< Distances stop just short of it.

  explicit Flood(const Maze& maze) : maze_(maze) {
    std::fill_n(distances_.begin(), maze.nodes().size(), unreached);
    std::fill_n(is_new_.begin(), maze.nodes().size(), true);
  }

  /// Once it has run.
  int distance(int node) const { return distances_[node]; }
  int distance(Tile tile) const { return distance(maze_.node_of(tile)); }

  /// Keeps the walk out of a tile.
  void block(Tile tile) {
    is_new_[maze_.node_of(tile)] = false;
    distances_[maze_.node_of(tile)] = 0;
  }

  /// Adds a tile to walk on from, unless it has been reached already.
  void add(Tile tile, int distance) { end_ = reach(maze_.node_of(tile), distance, end_); }

  enum class Next { onward, no_further, stop };

  /// Calls `visit(node, distance)` on each tile, nearest first.
  template <typename Visit>
  void run(Visit visit) {
    const Node* nodes = maze_.nodes().data();
    for (std::size_t next = 0, end = end_; next < end; ++next) {
      const std::size_t node = queue_[next].node;
      const int distance = queue_[next].distance;
      distances_[node] = static_cast<std::uint8_t>(distance);
      const Next then = visit(static_cast<int>(node), distance);
      if (then == Next::stop) return;
      if (then == Next::no_further) continue;
      for (const std::size_t beyond : nodes[node])
        end = reach(beyond, std::min(distance + 1, unreached - 1), end);
    }
  }

  void run(int furthest = unreached) {
    run([furthest](int, int distance) {
      return distance < furthest ? Next::onward : Next::no_further;
    });
  }

 private:
  struct Visited {
    std::uint16_t node;
    std::uint16_t distance;
  };

  /// Returns the new end of the queue. It has no branch, since none could be foreseen.
  std::size_t reach(std::size_t node, int distance, std::size_t end) {
    queue_[end] = {static_cast<std::uint16_t>(node), static_cast<std::uint16_t>(distance)};
    return end + std::size_t{std::exchange(is_new_[node], false)};
  }

  const Maze& maze_;
  std::size_t end_ = 0;
  std::array<std::uint8_t, Maze::max_cells> distances_;
  std::array<bool, Maze::max_cells> is_new_;
  std::array<Visited, Maze::max_cells + 1> queue_;
};

}  // namespace pacman
