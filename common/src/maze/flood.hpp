#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include <pacman/maze.hpp>

namespace pacman {

/// A breadth-first walk over a maze's corridors, with no heap: it also runs inside `step`.
class Flood {
 public:
  static constexpr int unreached = 255;  ///< Distances stop just short of it.

  explicit Flood(const Maze& maze) : maze_(maze) {
    std::memset(distances_.data(), unreached, maze.nodes().size());
  }

  int distance(int node) const { return distances_[node]; }
  int distance(Tile tile) const { return distance(maze_.node_of(tile)); }

  /// Keeps the walk out of a tile. One that was added already is walked on from, as if at 0.
  void block(Tile tile) { distances_[maze_.node_of(tile)] = 0; }

  /// Adds a tile to walk on from, unless it has been reached already.
  void add(Tile tile, int tiles) {
    const int node = maze_.node_of(tile);
    if (distances_[node] != unreached) return;
    distances_[node] = static_cast<std::uint8_t>(tiles);
    queue_[starts_++] = static_cast<Arrival>(node);
  }

  enum class Next { onward, no_further, stop };

  /// Calls `visit(node, distance)` on each tile, nearest first.
  template <typename Visit>
  void run(Visit visit) {
    std::size_t end = starts_;
    for (std::size_t next = 0; next < starts_; ++next) {
      const int node = queue_[next];
      const Next then = visit(node, distance(node));
      if (then == Next::stop) return;
      if (then == Next::no_further) continue;
      for (const Direction way : all_directions) {
        const int beyond = maze_.nodes()[node][static_cast<int>(way)];
        queue_[end] = arrival(beyond, way);
        tiles_[end] = static_cast<std::uint8_t>(distance(node) + 1);
        end += std::size_t{distance(beyond) == unreached};
      }
    }
    const Onward* onward = maze_.onward().data();
    for (std::size_t next = starts_; next < end; ++next) {
      const Arrival arrived = queue_[next];
      const int node = node_of(arrived);
      if (distances_[node] != unreached) continue;
      const int tiles = tiles_[next];
      distances_[node] = static_cast<std::uint8_t>(tiles);
      const Next then = visit(node, tiles);
      if (then == Next::stop) return;
      if (then == Next::no_further) continue;
      // All three are written, and only those that count are kept, so that there is no branch.
      std::memcpy(&queue_[end], &onward[arrived], sizeof(Onward));
      std::memset(&tiles_[end], std::min(tiles + 1, unreached - 1), all_directions.size());
      end += onward[arrived].count;
    }
  }

  void run(int furthest = unreached) {
    run([furthest](int, int distance) {
      return distance < furthest ? Next::onward : Next::no_further;
    });
  }

 private:
  static constexpr std::size_t longest_queue = (all_directions.size() + 1) * Maze::max_cells;

  const Maze& maze_;
  std::size_t starts_ = 0;
  std::array<std::uint8_t, Maze::max_cells> distances_;
  std::array<Arrival, longest_queue> queue_;  ///< It begins with the nodes that were added.
  std::array<std::uint8_t, longest_queue> tiles_;
};

}  // namespace pacman
