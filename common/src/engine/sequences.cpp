#include "engine/sequences.hpp"

#include <limits>

#include "engine/house.hpp"
#include "engine/meals.hpp"
#include "engine/royale.hpp"
#include "engine/seats.hpp"
#include "engine/versus.hpp"

namespace pacman {
namespace {

void clear_fruit(GameState& state) { state.fruit_left = state.fruit_points_left = 0; }

void withdraw_everyone(GameState& state) {
  for (int pacman = 0; pacman < max_pacmen; ++pacman) withdraw_pacman(state, pacman);
}

void after_death(const Rules& rules, const Maze& maze, GameState& state) {
  withdraw_everyone(state);
  if (state.mode == Mode::versus) pass_pacman_role(state);
  review_seats(rules, maze, state);
  if (state.phase == Phase::over) return;
  state.global_counter_on = rules.release_by_dots;
  start_life(rules, maze, state);
}

void after_clearing(const Rules& rules, const Maze& maze, GameState& state) {
  if (state.mode == Mode::royale) return after_round(rules, maze, state);
  withdraw_everyone(state);
  review_seats(rules, maze, state);
  if (state.phase == Phase::over) return;
  if (state.level < std::numeric_limits<std::uint16_t>::max()) ++state.level;
  start_level(rules, maze, state);
}

}  // namespace

void enter(GameState& state, Phase phase, int ticks) {
  state.phase = phase;
  state.phase_left = static_cast<std::uint16_t>(ticks);
  if (phase != Phase::playing && phase != Phase::frozen) clear_fruit(state);
}

void start_level(const Rules& rules, const Maze& maze, GameState& state) {
  fill_dots(maze, state);
  for (Ghost& ghost : state.ghosts) ghost.counter = 0;
  state.global_counter_on = false;
  start_life(rules, maze, state);
}

void start_life(const Rules& rules, const Maze& maze, GameState& state) {
  enter(state, Phase::ready, duration::ready);
  state.random = state.seed;
  state.wave = 0;
  state.wave_left = rules.level(state.level).waves[0];
  state.fright_left = 0;
  state.ghosts_eaten = 0;
  state.victor = no_seat;
  place_ghosts(rules, maze, state);
  for (Seat& seat : state.seats) seat.turn = Direction::left;
  for (int pacman = 0; pacman < max_pacmen; ++pacman) {
    state.pacmen[pacman] = {};
    const auto seat = seat_of_pacman(state, pacman);
    if (seat && can_play(state.seats[*seat])) place_pacman(maze, state, pacman);
  }
}

void end_game(GameState& state, int victor) {
  enter(state, Phase::over, duration::game_over);
  end_fright(state);
  state.held = false;
  state.victor = static_cast<std::uint8_t>(victor);
}

void finish_phase(const Rules& rules, const Maze& maze, GameState& state) {
  switch (state.phase) {
    case Phase::ready:
    case Phase::frozen: enter(state, Phase::playing, 0); break;
    case Phase::dying: after_death(rules, maze, state); break;
    case Phase::cleared: after_clearing(rules, maze, state); break;
    case Phase::playing:
    case Phase::over: break;
  }
}

void place_pacman(const Maze& maze, GameState& state, int pacman) {
  const Pixel start = state.mode == Mode::royale ? maze.rival_start(rival_place(state, pacman))
                                                 : maze.start(pacman);
  state.pacmen[pacman] = {.position = start, .state = PacmanState::alive};
}

void withdraw_pacman(GameState& state, int pacman) {
  Pacman& actor = state.pacmen[pacman];
  if (actor.state == PacmanState::dying && state.mode != Mode::versus) {
    std::uint8_t& lives = state.seats[pacman].lives;
    if (lives > 0) --lives;
  }
  actor = {};
}

void expire_pacman_state(const Rules& rules, const Maze& maze, GameState& state, int pacman) {
  Pacman& actor = state.pacmen[pacman];
  if (is_alive(actor)) {
    actor.state = PacmanState::alive;
  } else {
    withdraw_pacman(state, pacman);
    review_seats(rules, maze, state);
  }
}

}  // namespace pacman
