#include "engine/ghost_choice.hpp"

#include <bit>
#include <climits>

#include "random.hpp"

namespace pacman::engine {
namespace {

Tile scatter_target(const Rules& rules, const Maze& maze, int ghost) {
  const int right = maze.width() - 1;
  const int bottom = maze.height() - 1;
  const std::array<Tile, ghost_count> corners{{{right, 0}, {0, 0}, {right, bottom}, {0, bottom}}};
  constexpr std::array<Tile, ghost_count> beyond{{{-2, -4}, {2, -4}, {0, 1}, {0, 1}}};
  const Tile corner = corners[ghost];
  if (rules.scatter_to_corners) return corner;
  return {corner.x + beyond[ghost].x, corner.y + beyond[ghost].y};
}

/// The nearest Pac-Man who can be caught.
const Pacman* prey_of(const GameState& state, Tile from) {
  const Pacman* prey = nullptr;
  int nearest = INT_MAX;
  for (int place = 0; place < max_pacmen; ++place) {
    const Pacman& pacman = state.pacmen[in_turn(state, place, max_pacmen)];
    if (!is_alive(pacman) || pacman.state == PacmanState::safe) continue;
    const int distance = squared_distance(from, tile_of(pacman.position));
    if (distance < nearest) {
      nearest = distance;
      prey = &pacman;
    }
  }
  return prey;
}

Tile ahead_of(const Rules& rules, const Pacman& pacman, int tiles) {
  const Tile ahead = moved(tile_of(pacman.position), pacman.direction, tiles);
  // Facing up also shifts left: the original's overflow, which players rely on.
  const bool overflows = rules.up_overflow && pacman.direction == Direction::up;
  return overflows ? moved(ahead, Direction::left, tiles) : ahead;
}

Direction biased_way(DirectionSet ways, std::uint32_t& generator) {
  const int percent = draw(generator, 100);
  Direction way = percent < 25   ? Direction::right
                  : percent < 54 ? Direction::down
                  : percent < 84 ? Direction::left
                                 : Direction::up;
  // Direction counts anticlockwise, so three on is the next one clockwise.
  while (!contains(ways, way)) way = all_directions[(static_cast<unsigned>(way) + 3) % 4];
  return way;
}

Direction fair_way(DirectionSet ways, std::uint32_t& generator) {
  for (int skip = draw(generator, std::popcount(ways)); skip > 0; --skip) {
    ways = without(ways, first_of(ways));
  }
  return first_of(ways);
}

}  // namespace

Tile target_of(const Rules& rules, const Maze& maze, const GameState& state, int ghost, Tile from) {
  const bool chasing = is_chase(state) || (ghost == blinky && state.elroy > 0);
  const Pacman* prey = chasing ? prey_of(state, from) : nullptr;
  if (prey == nullptr) return scatter_target(rules, maze, ghost);

  const Tile tile = tile_of(prey->position);
  switch (ghost) {
    case pinky: return ahead_of(rules, *prey, 4);
    case inky: {
      const Tile pivot = ahead_of(rules, *prey, 2);
      const Tile partner = tile_of(state.ghosts[blinky].position);
      return {2 * pivot.x - partner.x, 2 * pivot.y - partner.y};
    }
    case clyde:
      return squared_distance(from, tile) >= rules.clyde_chases_from
                 ? tile
                 : scatter_target(rules, maze, ghost);
    default: return tile;
  }
}

Direction choose_way(Game& game, int ghost, Tile tile) {
  const Rules& rules = game.rules;
  GameState& state = game.state;
  const Ghost& actor = state.ghosts[ghost];
  const Cell& cell = game.maze.cell(tile);
  if (is_eyes(actor)) return cell.way_home(actor.direction);
  if (actor.frightened) {
    const DirectionSet ways = ways_on(cell.exits, actor.direction);
    return rules.biased_fright ? biased_way(ways, state.random) : fair_way(ways, state.random);
  }
  const DirectionSet ways = hunting_ways(rules, cell, actor.direction);
  if (ways == only(first_of(ways))) return first_of(ways);
  return nearest_way(ways, tile, target_of(rules, game.maze, state, ghost, tile));
}

}  // namespace pacman::engine
