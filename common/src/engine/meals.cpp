#include "engine/meals.hpp"

#include <algorithm>

#include "engine/house.hpp"
#include "engine/seats.hpp"
#include "engine/sequences.hpp"

namespace pacman {
namespace {

constexpr std::array fruit_dots{70, 170};

/// With company, one player's death or meal does not stop the rest.
bool has_company(const GameState& state) {
  return state.mode == Mode::royale || std::ranges::count_if(state.pacmen, on_board) > 1;
}

void energize(const Rules& rules, GameState& state, Pacman& eater) {
  ++state.events.energizers;
  signal_reversal(rules, state);
  state.ghosts_eaten = 0;
  state.fright_left = static_cast<std::uint16_t>(2 * rules.level(state.level).fright_ticks);
  for (Ghost& ghost : state.ghosts) ghost.frightened = state.fright_left > 0 && !is_eyes(ghost);
  if (state.mode == Mode::royale) {
    eater.state = PacmanState::powered;
    eater.ticks_left = royale::power_ticks;
  }
}

void offer_fruit(const Maze& maze, GameState& state) {
  if (state.fruits_shown >= fruit_dots.size()) return;
  if (maze.dot_count() - state.dots_left < maze.scaled(fruit_dots[state.fruits_shown])) return;
  ++state.fruits_shown;
  // One over, because this tick's own countdown is still to come.
  state.fruit_left =
      static_cast<std::uint16_t>(duration::fruit + 1 - (state.tick - 1) % ticks_per_second);
}

}  // namespace

void award(const Rules& rules, GameState& state, int seat, int points) {
  Seat& earner = state.seats[seat];
  const bool was_short = earner.score < rules.extra_life_score;
  earner.score += points;
  if (state.mode == Mode::royale) {
    earner.round_score = static_cast<std::uint16_t>(std::min(earner.round_score + points, 0xFFFF));
  }
  if (was_short && earner.score >= rules.extra_life_score && state.mode == Mode::coop) {
    ++earner.lives;
    ++state.events.extra_lives;
  }
}

void fill_dots(const Maze& maze, GameState& state) {
  const int count = maze.dot_count();
  std::fill_n(state.dots.begin(), count / 8, 0xFF);
  if (count % 8 != 0) state.dots[count / 8] = static_cast<std::uint8_t>((1U << (count % 8)) - 1);
  state.dots_left = static_cast<std::uint16_t>(count);
  state.fruits_shown = 0;
}

void eat_dot(const Rules& rules, const Maze& maze, GameState& state, int pacman, const Cell& cell) {
  Pacman& eater = state.pacmen[pacman];
  state.dots[cell.dot / 8] ^= static_cast<std::uint8_t>(1U << (cell.dot % 8));
  --state.dots_left;
  eater.pause = cell.energizer ? rules.energizer_pause : rules.dot_pause;
  award(rules, state, seat_steering(state, pacman), cell.energizer ? energizer_points : dot_points);
  if (cell.energizer) {
    energize(rules, state, eater);
  } else {
    ++state.events.dots;
  }
  count_dot(rules, maze, state);
  if (rules.fruit) offer_fruit(maze, state);
}

void eat_fruit(const Rules& rules, GameState& state, int pacman) {
  state.fruit_left = 0;
  state.fruit_points_left = duration::fruit_points + 1;  // As in offer_fruit.
  ++state.events.fruits;
  award(rules, state, seat_steering(state, pacman), rules.level(state.level).fruit_points);
}

void eat_ghost(const Rules& rules, const Maze& maze, GameState& state, int pacman, int ghost) {
  Ghost& meal = state.ghosts[ghost];
  const bool at_door = meal.state != GhostState::roaming || meal.position == maze.house().exit;
  meal.state = at_door ? GhostState::entering : GhostState::eyes;
  meal.frightened = false;

  const int points = first_ghost_points << state.ghosts_eaten;
  if (state.ghosts_eaten < ghost_count - 1) ++state.ghosts_eaten;
  award(rules, state, seat_steering(state, pacman), points);
  ++state.events.ghosts;
  state.events.eaten_ghost = static_cast<std::uint8_t>(ghost);
  state.events.ghost_place = meal.position;
  state.events.ghost_points = static_cast<std::uint16_t>(points);
  if (!has_company(state)) enter(state, Phase::frozen, duration::ghost_eaten);
}

void kill_pacman(GameState& state, int pacman) {
  Pacman& victim = state.pacmen[pacman];
  ++state.events.deaths;
  victim.state = PacmanState::dying;
  victim.ticks_left = duration::death_in_company;
  if (!has_company(state)) enter(state, Phase::dying, duration::death);
}

void signal_reversal(const Rules& rules, GameState& state) {
  for (Ghost& ghost : state.ghosts) ghost.must_reverse = rules.forced_reversals;
}

void end_fright(GameState& state) {
  state.fright_left = 0;
  for (Ghost& ghost : state.ghosts) ghost.frightened = false;
}

}  // namespace pacman
