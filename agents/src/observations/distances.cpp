#include "observations/distances.hpp"

#include <algorithm>
#include <bit>

#include "steering.hpp"

namespace pacman::agents {
namespace {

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

// Bellman and Ford's method among the junctions, a whole row at a time, and then each other tile from
// the two ends of its hall. That is many times as fast as a search from each tile, which counts when
// every episode has a new maze.
Distances::Distances(const Maze& maze) {
  const std::vector<Tile> tiles = corridors_of(maze);
  int count = maze.dot_count();
  for (const Tile tile : tiles) {
    const Cell& cell = maze.cell(tile);
    place_of_[Maze::index_of(tile)] = cell.dot != no_dot ? cell.dot : static_cast<std::uint16_t>(count++);
    if (cell.energizer) energizers_.push_back(cell.dot);
  }
  vectors_ = (count + vector_bytes - 1) / vector_bytes;
  Vector unreached;
  unreached.bytes.fill(far);
  table_.assign(count * vectors_, unreached);

  std::vector<Hall> halls = halls_of(maze, tiles);
  for (const Hall& hall : halls) note_hall(hall, 0);
  for (bool shortened = true; shortened; std::ranges::reverse(halls)) {
    shortened = false;
    for (const Hall& hall : halls) shortened |= shorten(hall.front(), hall.back(), hall.size() - 1);
  }
  for (const Hall& hall : halls) {
    for (std::size_t along = 1; along + 1 < hall.size(); ++along) {
      shorten(hall[along], hall.front(), along);
      note_hall(hall, along);
    }
  }
}

/// Each is there twice, once from either end.
std::vector<Distances::Hall> Distances::halls_of(const Maze& maze, std::span<const Tile> corridors) const {
  // A maze may be one loop, and still needs a junction.
  const auto is_junction = [&](Tile tile) {
    return std::popcount(maze.cell(tile).exits) != 2 || tile == corridors.front();
  };
  std::vector<Hall> halls;
  Hall hall;
  for (const Tile junction : corridors) {
    if (!is_junction(junction)) continue;
    for_each_bit(maze.cell(junction).exits, [&](int exit) {
      hall.assign(1, place_of(junction));
      Tile tile = junction;
      for (Direction way = all_directions[exit];; way = first_of(ways_on(maze.cell(tile).exits, way))) {
        tile = maze.neighbour(tile, way);
        hall.push_back(place_of(tile));
        if (is_junction(tile)) break;
      }
      halls.push_back(hall);
    });
  }
  return halls;
}

/// The walks from one of its tiles that stay in it.
void Distances::note_hall(const Hall& hall, std::size_t from) {
  std::uint8_t* distances = row(hall[from]);
  for (std::size_t to = 0; to < hall.size(); ++to) {
    const std::size_t tiles = std::max(from, to) - std::min(from, to);
    distances[hall[to]] = static_cast<std::uint8_t>(std::min<std::size_t>(distances[hall[to]], tiles));
  }
}

/// Takes each walk that is shorter by way of another place. Returns whether there was one.
bool Distances::shorten(int place, int by_way_of, std::size_t tiles_to_it) {
  const auto first_leg = static_cast<std::uint8_t>(std::min<std::size_t>(tiles_to_it, far));
  const auto longest = static_cast<std::uint8_t>(far - first_leg);
  const std::uint8_t* onward = row(by_way_of);
  std::uint8_t changes = 0;
  for (std::uint8_t& distance : std::span(row(place), places())) {
    const std::uint8_t beyond = *onward++;
    const auto detour = static_cast<std::uint8_t>((beyond < longest ? beyond : longest) + first_leg);
    const std::uint8_t shortest = detour < distance ? detour : distance;
    changes |= static_cast<std::uint8_t>(distance ^ shortest);
    distance = shortest;
  }
  return changes != 0;
}

}  // namespace pacman::agents
