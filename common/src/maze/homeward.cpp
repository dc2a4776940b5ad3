#include "maze/homeward.hpp"

#include <algorithm>

#include "bits.hpp"
#include "steering.hpp"

namespace pacman {
namespace {

using Ways = std::vector<DirectionSet>;  // By Arrival.
using Routes = std::vector<Direction>;   // By Arrival; `none` where there is no route.

/// Whether leaving a centre that way crosses the pixel outside the door.
bool passes_door(const Maze& maze, Tile tile, Direction way) {
  const Pixel door = maze.house().exit;
  for (int pixels = 0; pixels < tile_size; ++pixels) {
    if (moved(centre_of(tile), way, pixels) == door) return true;
  }
  return false;
}

/// Searches backwards from the door, so that each route found is a shortest one among the turns
/// that are allowed.
Routes routes_home(const Maze& maze, Ways allowed) {
  Routes routes(allowed.size(), Direction::none);
  std::vector<Arrival> queue(allowed.size());
  std::size_t end = 0;
  const auto reach = [&](int node, Direction way) {
    unsigned headings = 0;
    for (const Direction heading : all_directions)
      headings |= only_if(contains(allowed[arrival(node, heading)], way), only(heading));
    for_each_bit(headings, [&](int heading) {
      const Arrival at = arrival(node, all_directions[heading]);
      routes[at] = way;
      allowed[at] = 0;
      queue[end++] = at;
    });
  };

  const Tile doorstep = tile_of(maze.house().exit);
  for (const Tile tile : {doorstep, moved(doorstep, Direction::right)}) {
    for (const Direction way : all_directions) {
      if (maze.is_corridor(tile) && passes_door(maze, tile, way)) reach(maze.node_of(tile), way);
    }
  }
  for (std::size_t next = 0; next < end; ++next) {
    const Arrival at = queue[next];
    const int before = maze.nodes()[node_of(at)][static_cast<int>(opposite(heading_of(at)))];
    if (before != node_of(at)) reach(before, heading_of(at));
  }
  return routes;
}

}  // namespace

std::vector<std::uint8_t> homeward_table(const Maze& maze, const std::vector<Tile>& corridors) {
  Ways any(maze.onward().size());
  Ways greedy(any.size());
  std::vector<Arrival> possible;
  for (const Tile tile : corridors) {
    const Cell& cell = maze.cell(tile);
    for (const Direction heading : all_directions) {
      const Arrival at = arrival(cell.node, heading);
      any[at] = ways_on(cell.exits, heading);
      greedy[at] = only(nearest_way(any[at], tile, tile_of(maze.house().exit)));
    }
    for_each_bit(cell.exits, [&](int back) {
      possible.push_back(arrival(cell.node, opposite(all_directions[back])));
    });
  }

  Routes routes = routes_home(maze, greedy);
  if (std::ranges::any_of(possible, [&](Arrival at) { return routes[at] == Direction::none; }))
    routes = routes_home(maze, any);

  std::vector<std::uint8_t> table(maze.nodes().size());
  for (int node = 1; node < std::ssize(table); ++node) {
    for (const Direction heading : all_directions) {
      const Arrival at = arrival(node, heading);
      const Direction way = routes[at] != Direction::none ? routes[at] : first_of(greedy[at]);
      table[node] |=
          static_cast<std::uint8_t>(static_cast<unsigned>(way) << (2 * static_cast<int>(heading)));
    }
  }
  return table;
}

}  // namespace pacman
