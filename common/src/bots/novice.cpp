#include "bots/novice.hpp"

#include <algorithm>
#include <utility>

#include "bots/food.hpp"
#include "engine/seat_bot.hpp"
#include "maze/flood.hpp"

namespace pacman {

Direction novice_turn(const Rules& rules, const Maze& maze, const GameState& state, int pacman) {
  constexpr int safe_distance = 5;
  Flood to_ghost(maze);
  for (const Ghost& ghost : state.ghosts) {
    if (ghost.state == GhostState::roaming && !ghost.frightened) {
      to_ghost.add(tile_of(ghost.position), 0);
    }
  }
  to_ghost.run(safe_distance);
  const Flood to_dot = distances_to_dots(maze, state);

  const Tile from = engine::turning_tile(rules, maze, state.pacmen[pacman]);
  return std::ranges::max(all_directions, {}, [&](Direction way) {
    if (!contains(maze.cell(from).exits, way)) return std::pair(-1, 0);
    const Tile next = maze.neighbour(from, way);
    return std::pair(std::min(to_ghost.distance(next), safe_distance), -to_dot.distance(next));
  });
}

}  // namespace pacman
