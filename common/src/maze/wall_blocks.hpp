#pragma once

// The walls of a generated maze. Its left half is a coarse grid of cells, which are joined at
// random into blocks, and a corridor runs wherever two blocks meet. So no corridor can end blind,
// or lie alongside another.

#include <array>
#include <cstdint>

#include <pacman/geometry.hpp>

namespace pacman {

class WallBlocks {
 public:
  /// The last column lies across the mirror.
  static constexpr int columns = 5;
  static constexpr int rows = 9;
  static constexpr int middle = columns - 1;
  /// The ghost house's cell nearest the top left. It has two rows, and reaches to the mirror.
  static constexpr Tile house{3, 3};

  explicit WallBlocks(std::uint32_t& generator);

  /// Whether a corridor runs between two neighbouring cells. The outer wall is the ring of cells
  /// just beyond the grid.
  bool are_apart(Tile one, Tile other) const { return block_at(one) != block_at(other); }
  /// False if a cell found nothing to join: a lone one makes a poor island.
  bool are_shapely() const;
  bool is_outer_wall(Tile cell) const { return block_at(cell) < 0; }

 private:
  int& block_at(Tile cell) { return blocks_[cell.y + 1][cell.x + 1]; }
  int block_at(Tile cell) const { return blocks_[cell.y + 1][cell.x + 1]; }

  void lay_outer_wall(std::uint32_t& generator);
  void indent(int row, int depth);
  void join_at_random(std::uint32_t& generator);
  void join_if_shapely(Tile one, Tile other, int largest);
  bool is_lone(Tile cell) const;

  /// Below 0 for the stretches of outer wall between tunnels.
  std::array<std::array<int, columns + 1>, rows + 2> blocks_{};
  /// For each block but the outer wall, a bit for each of its cells.
  std::array<std::uint64_t, rows * columns + 1> cells_{};
};

}  // namespace pacman
