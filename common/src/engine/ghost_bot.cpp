#include "engine/ghost_bot.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "maze/flood.hpp"
#include "steering.hpp"

namespace pacman::engine {

Direction ghost_bot_turn(const Maze& maze, const GameState& state, int ghost, Tile prey,
                         Approach approach) {
  const Ghost& self = state.ghosts[ghost];
  const Tile from = next_centre(maze, self);
  const DirectionSet ways = ways_on(maze.cell(from).exits, self.direction);
  if (ways == only(first_of(ways))) return first_of(ways);

  Flood direct(maze);
  direct.add(prey, 0);
  const int own = maze.node_of(from);
  direct.run(
      [own](int node, int) { return node != own ? Flood::Next::onward : Flood::Next::no_further; });
  Flood unguarded(maze);
  if (approach == Approach::flanking) unguarded.add(prey, 0);
  std::array<int, ghost_count> guards{};
  for (int other = 0; other < ghost_count; ++other)
    guards[other] = other == ghost ? own : maze.node_of(tile_of(state.ghosts[other].position));
  unguarded.run([&](int node, int) {
    return std::ranges::count(guards, node) == 0 ? Flood::Next::onward : Flood::Next::no_further;
  });

  Direction best = self.direction;
  std::pair lowest{INT_MAX, 0};
  for (const Direction way : all_directions) {
    if (!contains(ways, way)) continue;
    const Tile next = maze.neighbour(from, way);
    const std::pair cost = self.frightened
                               ? std::pair(-direct.distance(next), 0)
                               : std::pair(unguarded.distance(next), direct.distance(next));
    if (cost < lowest) {
      lowest = cost;
      best = way;
    }
  }
  return best;
}

}  // namespace pacman::engine
