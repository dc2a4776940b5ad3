#include "maze/homeward.hpp"

#include "steering.hpp"

namespace pacman {
namespace {

/// Eyes on a tile's centre, having come that way.
struct Arrival {
  Tile tile;
  Direction heading;

  int index() const { return Maze::index_of(tile) * 4 + static_cast<int>(heading); }
};

using Routes = std::vector<Direction>;  // By Arrival::index; `none` where there is no route.

/// Whether leaving a centre that way crosses the pixel outside the door.
bool passes_door(const Maze& maze, Tile tile, Direction way) {
  const Pixel door = maze.house().exit;
  for (int pixels = 0; pixels < tile_size; ++pixels) {
    if (moved(centre_of(tile), way, pixels) == door) return true;
  }
  return false;
}

/// Searches backwards from the door, so that each route found is a shortest one among the turns
/// that `options` allows.
template <typename Options>
Routes routes_home(const Maze& maze, Options options) {
  Routes routes(std::size_t{Maze::max_cells} * 4, Direction::none);
  std::vector<Arrival> queue;
  const auto reach = [&](Tile tile, Direction way) {
    for (const Direction heading : all_directions) {
      const Arrival arrival{tile, heading};
      if (routes[arrival.index()] != Direction::none || !contains(options(arrival), way)) continue;
      routes[arrival.index()] = way;
      queue.push_back(arrival);
    }
  };

  const Tile doorstep = tile_of(maze.house().exit);
  for (const Tile tile : {doorstep, moved(doorstep, Direction::right)}) {
    for (const Direction way : all_directions) {
      if (maze.is_corridor(tile) && passes_door(maze, tile, way)) reach(tile, way);
    }
  }
  for (std::size_t next = 0; next < queue.size();) {
    const auto [tile, heading] = queue[next++];
    const Direction back = opposite(heading);
    if (contains(maze.cell(tile).exits, back)) reach(maze.neighbour(tile, back), heading);
  }
  return routes;
}

bool serve_everywhere(const Routes& routes, const Maze& maze, const std::vector<Tile>& corridors) {
  for (const Tile tile : corridors) {
    for (const Direction heading : all_directions) {
      const bool possible = contains(maze.cell(tile).exits, opposite(heading));
      if (possible && routes[Arrival{tile, heading}.index()] == Direction::none) return false;
    }
  }
  return true;
}

}  // namespace

std::vector<std::uint8_t> homeward_table(const Maze& maze, const std::vector<Tile>& corridors) {
  const auto any_way = [&](Arrival at) { return ways_on(maze.cell(at.tile).exits, at.heading); };
  Routes greedy(std::size_t{Maze::max_cells} * 4);
  for (const Tile tile : corridors) {
    for (const Direction heading : all_directions) {
      const Arrival at{tile, heading};
      greedy[at.index()] = nearest_way(any_way(at), tile, tile_of(maze.house().exit));
    }
  }

  Routes routes = routes_home(maze, [&](Arrival at) { return only(greedy[at.index()]); });
  if (!serve_everywhere(routes, maze, corridors)) routes = routes_home(maze, any_way);

  std::vector<std::uint8_t> table(Maze::max_cells);
  for (const Tile tile : corridors) {
    for (const Direction heading : all_directions) {
      Direction way = routes[Arrival{tile, heading}.index()];
      if (way == Direction::none) way = greedy[Arrival{tile, heading}.index()];
      table[Maze::index_of(tile)] |=
          static_cast<std::uint8_t>(static_cast<unsigned>(way) << (2 * static_cast<int>(heading)));
    }
  }
  return table;
}

}  // namespace pacman
