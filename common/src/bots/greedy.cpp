#include "bots/greedy.hpp"

#include <algorithm>
#include <climits>
#include <tuple>
#include <utility>

#include "bots/flood.hpp"
#include "random.hpp"
#include "steering.hpp"

namespace pacman {
namespace {

/// Tiles within which a threat is heeded, and of free way that count as an escape.
constexpr int horizon = 10;
/// Tiles of detour that anything better than a dot is worth.
constexpr int detour = 8;
constexpr int last_second = 2 * ticks_per_second;  // In half-steps.

bool is_edible(const GameState& state, const Ghost& ghost) {
  return ghost.frightened && state.fright_left > last_second;
}

/// Spreads how soon a ghost or a stronger rival could be in each tile.
void spread_threats(Flood& threats, const Maze& maze, const GameState& state, const Pacman& self) {
  for (const Ghost& ghost : state.ghosts) {
    if (is_edible(state, ghost) || self.state == PacmanState::safe) continue;
    if (ghost.state == GhostState::roaming) threats.add(tile_of(ghost.position), 0);
    if (ghost.state == GhostState::leaving) threats.add(tile_of(maze.house().exit), 1);
  }
  for (const Pacman& rival : state.pacmen) {
    if (rival.state == PacmanState::powered && self.state != PacmanState::powered) {
      threats.add(tile_of(rival.position), 0);
    }
  }
  threats.run([](Tile, int distance) { return distance < horizon; });
}

bool holds_prize(const Maze& maze, const GameState& state, const Pacman& self, Tile tile) {
  const auto is_meal = [&](const Ghost& ghost) {
    return is_edible(state, ghost) && tile_of(ghost.position) == tile;
  };
  const auto is_prey = [&](const Pacman& rival) {
    return rival.state == PacmanState::alive && tile_of(rival.position) == tile;
  };
  const Cell& cell = maze.cell(tile);
  return (state.fruit_left > 0 && tile == tile_of(maze.fruit_place())) ||
         (state.fright_left > 0 && std::ranges::any_of(state.ghosts, is_meal)) ||
         (self.state == PacmanState::powered
              ? std::ranges::any_of(state.pacmen, is_prey)
              : state.mode == Mode::royale && cell.energizer && has_dot(state, cell.dot));
}

bool holds_equal(const GameState& state, const Pacman& self, Tile tile) {
  return state.mode == Mode::royale && std::ranges::any_of(state.pacmen, [&](const Pacman& rival) {
           return &rival != &self && rival.state == self.state && tile_of(rival.position) == tile;
         });
}

struct Prospect {
  int room = 0;        ///< Tiles that he can go before a threat could be there, up to the horizon.
  int food = INT_MAX;  ///< Tiles to the best of it.
};

Prospect explore(const Maze& maze, const GameState& state, const Pacman& self, const Flood& threats,
                 Tile from, Direction way) {
  Prospect prospect;
  bool hemmed_in = false;
  Flood walk(maze);
  walk.block(from);
  walk.add(maze.neighbour(from, way), 1);
  walk.run([&](Tile tile, int distance) {
    if (prospect.room == horizon && distance - detour >= prospect.food) return false;
    if (distance <= horizon &&
        (threats.distance(tile) <= distance + 1 || holds_equal(state, self, tile))) {
      hemmed_in = true;
      return false;
    }
    const Cell& cell = maze.cell(tile);
    const bool dot = has_dot(state, cell.dot);
    prospect.room = dot && cell.energizer ? horizon : std::clamp(distance, prospect.room, horizon);
    if (dot) prospect.food = std::min(prospect.food, distance);
    if (holds_prize(maze, state, self, tile)) {
      prospect.food = std::min(prospect.food, distance - detour);
    }
    return true;
  });
  // A dead end is worth entering while nothing is near its mouth.
  if (!hemmed_in && threats.distance(from) > std::min(2 * prospect.room, horizon)) {
    prospect.room = horizon;
  }
  return prospect;
}

}  // namespace

Tile turning_tile(const Rules& rules, const Maze& maze, const Pacman& pacman) {
  const Tile here = tile_of(pacman.position);
  if (rules.cornering || !contains(maze.cell(here).exits, pacman.direction)) return here;
  return next_centre(maze, pacman);
}

Direction greedy_pacman_turn(const Rules& rules, const Maze& maze, const GameState& state,
                             int pacman) {
  const Pacman& self = state.pacmen[pacman];
  Flood threats(maze);
  spread_threats(threats, maze, state, self);

  const Tile from = turning_tile(rules, maze, self);
  std::uint32_t whims = state.seed ^ (state.round << 16U | pacman << 12U | state.dots_left);
  Direction best = self.direction;
  std::tuple best_merit{-1, 0, false, 0};
  for (const Direction way : all_directions) {
    if (!contains(maze.cell(from).exits, way)) continue;
    const Prospect prospect = explore(maze, state, self, threats, from, way);
    const int whim = draw(whims, 256);  // Settles ties, differently for each player and round.
    const std::tuple merit{prospect.room, -prospect.food, way != opposite(self.direction), whim};
    if (merit > best_merit) {
      best_merit = merit;
      best = way;
    }
  }
  return best;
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
