#include "maze/wall_blocks.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "bits.hpp"
#include "random.hpp"

namespace pacman {
namespace {

constexpr int house_block = 0;
constexpr int top_wall = -1;

/// A bit for each cell, row by row, with one to spare between rows.
using Cells = std::uint64_t;
constexpr int row_bits = WallBlocks::columns + 1;

constexpr Cells column(int x) {
  Cells cells = 0;
  for (int y = 0; y < WallBlocks::rows; ++y) cells |= Cells{1} << (y * row_bits + x);
  return cells;
}

/// In cells, counting a block's mirror image where the two are one piece.
int size_of(Cells cells) {
  const int in_middle = std::popcount(cells & column(WallBlocks::middle));
  // The first column is narrow, and always joined to the second.
  const int whole = std::popcount(cells & ~column(0));
  return in_middle > 0 ? 2 * whole - in_middle : whole;
}

/// A block is made of bars, like a letter: it has no square of four cells.
bool is_thin(Cells cells) {
  const Cells pairs = cells & cells >> 1U;
  return (pairs & pairs >> row_bits) == 0;
}

}  // namespace

WallBlocks::WallBlocks(std::uint32_t& generator) {
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      const bool in_house = x >= house.x && (y == house.y || y == house.y + 1);
      block_at({x, y}) = in_house ? house_block : 1 + y * columns + std::max(x, 1);
    }
  }
  lay_outer_wall(generator);
  join_at_random(generator);
}

/// One tunnel or two, each through a thick part of the wall, and some notches.
void WallBlocks::lay_outer_wall(std::uint32_t& generator) {
  // A tunnel runs along the top of its row. The corners keep their corridors, for the energizers.
  std::vector<int> tunnels{3 + draw(generator, 4)};
  if (draw(generator, 3) == 0) tunnels = {2 + draw(generator, 2), 6 + draw(generator, 2)};

  for (int y = -1; y <= rows; ++y) {
    const auto above = std::ranges::count_if(tunnels, [&](int tunnel) { return tunnel <= y; });
    block_at({-1, y}) = top_wall - static_cast<int>(above);
  }
  for (int x = 0; x < columns; ++x) {
    block_at({x, -1}) = block_at({-1, -1});
    block_at({x, rows}) = block_at({-1, rows});
  }
  for (const int tunnel : tunnels) {
    const int depth = tunnels.size() == 1 ? 1 + draw(generator, 2) : 1;
    indent(tunnel - 1, depth);
    indent(tunnel, depth);
  }
  if (const int row = 1 + draw(generator, rows - 2); draw(generator, 2) == 0) indent(row, 1);
  if (draw(generator, 3) == 0) block_at({2 + draw(generator, 2), 0}) = top_wall;
  if (draw(generator, 3) == 0) block_at({2 + draw(generator, 3), rows - 1}) = block_at({-1, rows});
}

void WallBlocks::indent(int row, int depth) {
  for (int x = 0; x < depth; ++x) block_at({x, row}) = block_at({-1, row});
}

void WallBlocks::join_at_random(std::uint32_t& generator) {
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      if (!is_outer_wall({x, y})) cells_[block_at({x, y})] |= Cells{1} << (y * row_bits + x);
    }
  }
  std::vector<std::pair<Tile, Tile>> borders;
  for (int y = 0; y < rows; ++y) {
    for (int x = 1; x < columns; ++x) {
      if (x < middle) borders.push_back({{x, y}, {x + 1, y}});
      if (y < rows - 1) borders.push_back({{x, y}, {x, y + 1}});
    }
  }
  for (int last = static_cast<int>(borders.size()) - 1; last > 0; --last) {
    std::swap(borders[last], borders[draw(generator, last + 1)]);
  }

  constexpr int largest = 5;
  for (const auto& [one, other] : borders) {
    if (is_lone(one) || is_lone(other)) join_if_shapely(one, other, largest);
  }
  for (const auto& [one, other] : borders) {
    if (draw(generator, 3) == 0) join_if_shapely(one, other, largest - 1);
  }
}

void WallBlocks::join_if_shapely(Tile one, Tile other, int largest) {
  const int kept = block_at(one);
  const int absorbed = block_at(other);
  if (kept == absorbed || kept <= house_block || absorbed <= house_block) return;
  const Cells joined = cells_[kept] | cells_[absorbed];
  if (size_of(joined) > largest || !is_thin(joined)) return;
  cells_[kept] = joined;
  for_each_bit(cells_[absorbed], [&](int bit) {
    block_at({bit % row_bits, bit / row_bits}) = kept;
  });
}

bool WallBlocks::is_lone(Tile cell) const {
  return !is_outer_wall(cell) && std::has_single_bit(cells_[block_at(cell)]);
}

bool WallBlocks::are_shapely() const {
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      if (is_lone({x, y})) return false;
    }
  }
  return true;
}

}  // namespace pacman
