#include "observations/distances.hpp"

#include <algorithm>

namespace pacman::agents {
namespace {

constexpr int vector_bytes = 16;
static_assert(Maze::max_cells % vector_bytes == 0);

/// In reading order.
std::vector<Tile> corridors_of(const Maze& maze) {
  std::vector<Tile> tiles;
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = -hidden_tiles; x < maze.width() + hidden_tiles; ++x) {
      if (maze.is_corridor({x, y})) tiles.push_back({x, y});
    }
  }
  return tiles;
}

}  // namespace

// Bellman and Ford's method, a whole row at a time, in sweeps down and up the maze. That is several
// times as fast as a search from each tile, which counts when every episode has a new maze.
Distances::Distances(const Maze& maze) : places_(maze.dot_count()) {
  std::vector<Tile> tiles = corridors_of(maze);
  for (const Tile tile : tiles) {
    const Cell& cell = maze.cell(tile);
    place_of_[Maze::index_of(tile)] =
        cell.dot != no_dot ? cell.dot : static_cast<std::uint16_t>(places_++);
    if (cell.energizer) energizers_.push_back(cell.dot);
  }
  places_ = (places_ + vector_bytes - 1) / vector_bytes * vector_bytes;
  table_.assign(places_ * places_, far);
  for (const Tile tile : tiles) table_[place_of(tile) * places_ + place_of(tile)] = 0;

  for (bool shortened = true; shortened; std::ranges::reverse(tiles)) {
    shortened = false;
    for (const Tile tile : tiles) {
      for (const Direction way : all_directions) {
        if (!contains(maze.cell(tile).exits, way)) continue;
        shortened |= shorten(tile, maze.neighbour(tile, way));
      }
    }
  }
}

/// Takes each walk that is shorter by way of the neighbour. Returns whether there was one.
bool Distances::shorten(Tile tile, Tile neighbour) {
  const std::span row(&table_[place_of(tile) * places_], places_);
  const std::uint8_t* onward = from(neighbour);
  std::uint8_t changes = 0;
  for (std::uint8_t& distance : row) {
    const std::uint8_t beyond = *onward++;
    const auto detour = static_cast<std::uint8_t>(std::min<std::uint8_t>(beyond, far - 1) + 1);
    const std::uint8_t shortest = detour < distance ? detour : distance;
    changes |= static_cast<std::uint8_t>(distance ^ shortest);
    distance = shortest;
  }
  return changes != 0;
}

}  // namespace pacman::agents
