#pragma once

// The length of the shortest walk between any two of a maze's nodes, so that an observation looks
// up what it would otherwise have to search for.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <pacman/maze.hpp>

namespace pacman::agents {

class Distances {
 public:
  static constexpr std::uint8_t far = 255;  ///< That many tiles or more.
  static constexpr int cache_line = 64;

  explicit Distances(const Maze& maze);

  /// The length of a row. It fills whole cache lines, with nodes that are always `far`.
  int nodes() const { return lines_ * cache_line; }
  /// The distance to each node.
  const std::uint8_t* from(int node) const {
    return reinterpret_cast<const std::uint8_t*>(&table_[node * lines_]);
  }

 private:
  static_assert(Maze::max_cells % cache_line == 0);
  struct alignas(cache_line) Line {
    std::array<std::uint8_t, cache_line> bytes;
  };

  std::uint8_t* row(int node) { return reinterpret_cast<std::uint8_t*>(&table_[node * lines_]); }
  bool shorten(int node, int by_way_of, std::size_t tiles_to_it);
  void note_hall(std::span<const int> hall, std::size_t from);

  int lines_;
  std::vector<Line> table_;
};

}  // namespace pacman::agents
