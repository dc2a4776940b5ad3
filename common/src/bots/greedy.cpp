#include "bots/greedy.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "engine/seat_bot.hpp"
#include "maze/flood.hpp"
#include "steering.hpp"

namespace pacman {

Direction greedy_pacman_turn(const Rules& rules, const Maze& maze, const GameState& state,
                             int pacman) {
  constexpr engine::Outlook outlook{.horizon = 10, .detour = 8, .spare_fright = ticks_per_second};
  return engine::seat_bot_turn(rules, maze, state, pacman, outlook);
}

Direction greedy_ghost_turn(const Maze& maze, const GameState& state, int ghost) {
  const Ghost& self = state.ghosts[ghost];
  const Tile from = next_centre(maze, self);
  const Tile prey = tile_of(state.pacmen[0].position);
  Flood direct(maze);
  Flood unguarded(maze);
  direct.add(prey, 0);
  unguarded.add(prey, 0);
  direct.run([&](Tile tile, int) { return tile != from; });
  unguarded.run([&](Tile tile, int) {
    return tile != from && std::ranges::none_of(state.ghosts, [&](const Ghost& other) {
             return &other != &self && tile_of(other.position) == tile;
           });
  });

  Direction best = self.direction;
  std::pair lowest{INT_MAX, 0};
  for (const Direction way : all_directions) {
    if (!contains(ways_on(maze.cell(from).exits, self.direction), way)) continue;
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

}  // namespace pacman
