#include "engine/meals.hpp"

#include <algorithm>

#include "engine/ghosts.hpp"
#include "engine/house.hpp"
#include "engine/seats.hpp"

namespace pacman::engine {
namespace {

constexpr std::array fruit_dots{70, 170};

void frighten_ghosts(Game& game) {
  GameState& state = game.state;
  signal_reversal(game);
  state.ghosts_eaten = 0;
  state.fright_left = static_cast<std::uint16_t>(
      std::max<int>(2 * game.level->fright_ticks, game.rules.least_fright));
  for (Ghost& ghost : state.ghosts) ghost.frightened = state.fright_left > 0 && !is_eyes(ghost);
}

void offer_fruit(const Maze& maze, GameState& state) {
  if (state.fruits_shown >= fruit_dots.size()) return;
  if (maze.dot_count() - state.dots_left < maze.scaled(fruit_dots[state.fruits_shown])) return;
  ++state.fruits_shown;
  // One over, because this tick's own countdown is still to come.
  state.fruit_left =
      static_cast<std::uint16_t>(duration::fruit + 1 - (state.tick - 1) % ticks_per_second);
}

void eat_dot(Game& game, int pacman, const Cell& cell) {
  GameState& state = game.state;
  state.dots[cell.dot / 8] ^= static_cast<std::uint8_t>(1U << (cell.dot % 8));
  --state.dots_left;
  state.pacmen[pacman].pause = cell.energizer ? game.rules.energizer_pause : game.rules.dot_pause;
  award(game, owner_of_pacman(game, pacman), cell.energizer ? energizer_points : dot_points);
  if (cell.energizer) {
    ++state.events.energizers;
    frighten_ghosts(game);
    game.hooks.on_energizer(game, pacman);
  } else {
    ++state.events.dots;
  }
  count_dot(game);
  if (game.rules.fruit) offer_fruit(game.maze, state);
}

void eat_fruit(Game& game, int pacman) {
  game.state.fruit_left = 0;
  game.state.fruit_points_left = duration::fruit_points + 1;  // As in offer_fruit.
  ++game.state.events.fruits;
  award(game, owner_of_pacman(game, pacman), game.level->fruit_points);
}

}  // namespace

void award(Game& game, int seat, int points) {
  game.state.seats[seat].score += points;
  game.hooks.on_points(game, seat, points);
}

void fill_dots(Game& game) {
  GameState& state = game.state;
  const int count = game.maze.dot_count();
  std::fill_n(state.dots.begin(), count / 8, 0xFF);
  if (count % 8 != 0) state.dots[count / 8] = static_cast<std::uint8_t>((1U << (count % 8)) - 1);
  state.dots_left = static_cast<std::uint16_t>(count);
  state.fruits_shown = 0;
}

bool is_cleared(const Game& game) {
  return game.state.dots_left == 0 && game.hooks.ends_level(game);
}

void eat_food(Game& game, int pacman) {
  const Tile tile = tile_of(game.state.pacmen[pacman].position);
  const Cell& cell = game.maze.cell(tile);
  if (has_dot(game.state, cell.dot)) eat_dot(game, pacman, cell);
  if (game.state.fruit_left > 0 && tile == tile_of(game.maze.fruit_place()))
    eat_fruit(game, pacman);
}

void count_down_fright(Game& game) {
  if (game.state.fright_left == 0) return;
  if (--game.state.fright_left == 0) end_fright(game.state);
}

void end_fright(GameState& state) {
  state.fright_left = 0;
  for (Ghost& ghost : state.ghosts) ghost.frightened = false;
}

}  // namespace pacman::engine
