#include "engine/phases.hpp"

#include <algorithm>
#include <limits>

#include "engine/house.hpp"
#include "engine/meals.hpp"
#include "engine/seats.hpp"
#include "random.hpp"

namespace pacman::engine {
namespace {

void withdraw_everyone(Game& game) {
  for (int pacman = 0; pacman < max_pacmen; ++pacman) withdraw_pacman(game, pacman);
}

/// Blinky begins just outside the door, and Pinky is there within a second. If that is upon anyone,
/// Blinky begins inside too, and every Pac-Man is safe for long enough to get away.
void make_start_fair(Game& game) {
  const auto is_near_door = [&](const Pacman& pacman) {
    return on_board(pacman) && game.maze.cell_under(pacman.position).near_door;
  };
  if (std::ranges::none_of(game.state.pacmen, is_near_door)) return;
  keep_blinky_in(game);
  for (Pacman& pacman : game.state.pacmen) {
    if (on_board(pacman)) protect(pacman);
  }
}

void start_next_life(Game& game) {
  withdraw_everyone(game);
  game.hooks.after_death(game);
  review_seats(game);
  if (game.state.phase == Phase::over) return;
  game.state.global_counter_on = game.rules.release_by_dots;
  start_life(game);
}

}  // namespace

void enter(GameState& state, Phase phase, int ticks) {
  state.phase = phase;
  state.phase_left = static_cast<std::uint16_t>(ticks);
  const bool fruit_stays = phase == Phase::playing || phase == Phase::frozen;
  if (!fruit_stays) state.fruit_left = state.fruit_points_left = 0;
}

void count_down_phase(Game& game) {
  GameState& state = game.state;
  count_down(state.phase_left);
  if (state.phase_left > 0) return;
  switch (state.phase) {
    case Phase::ready:
    case Phase::frozen: return enter(state, Phase::playing, 0);
    case Phase::dying: return start_next_life(game);
    case Phase::cleared: return game.hooks.after_clearing(game);
    case Phase::playing:
    case Phase::over: return;
  }
}

void start_level(Game& game) {
  fill_dots(game);
  for (Ghost& ghost : game.state.ghosts) ghost.counter = 0;
  game.state.global_counter_on = false;
  start_life(game);
}

void start_next_level(Game& game) {
  GameState& state = game.state;
  withdraw_everyone(game);
  review_seats(game);
  if (state.phase == Phase::over) return;
  if (state.level < std::numeric_limits<std::uint16_t>::max()) ++state.level;
  game.level = &game.rules.level(state.level);
  start_level(game);
}

void start_life(Game& game) {
  GameState& state = game.state;
  enter(state, Phase::ready, duration::ready);
  state.random = state.seed;
  state.wave = 0;
  state.wave_left = game.level->waves[0];
  state.fright_left = 0;
  state.ghosts_eaten = 0;
  state.victor = no_seat;
  place_ghosts(game);
  for (Seat& seat : state.seats) seat.turn = Direction::left;
  for (int pacman = 0; pacman < max_pacmen; ++pacman) {
    state.pacmen[pacman] = {};
    const auto seat = seat_of_pacman(state, pacman);
    if (seat && can_play(state.seats[*seat])) place_pacman(game, pacman);
  }
  if (game.rules.fair_starts) make_start_fair(game);
}

void start_timed_game(Game& game, int minutes) {
  game.state.last_tick =
      static_cast<std::uint16_t>(first_tick_of_play + minutes * ticks_per_minute);
  start_level(game);
}

void end_game(GameState& state, int victor) {
  enter(state, Phase::over, duration::game_over);
  end_fright(state);
  state.held = false;
  state.victor = static_cast<std::uint8_t>(victor);
}

Pixel marked_start(const Game& game, int pacman) { return game.maze.start(pacman); }

void place_pacman(Game& game, int pacman) {
  game.state.pacmen[pacman] = {.position = game.hooks.start_place(game, pacman),
                               .state = PacmanState::alive,
                               .pause = game.rules.start_pause};
}

void protect(Pacman& pacman) {
  pacman.state = PacmanState::safe;
  pacman.ticks_left = duration::safety;
}

void lose_life(Game& game, int pacman) {
  std::uint8_t& lives = game.state.seats[pacman].lives;
  if (lives > 0) --lives;
}

void withdraw_pacman(Game& game, int index) {
  Pacman& pacman = game.state.pacmen[index];
  if (pacman.state == PacmanState::dying) game.hooks.pay_for_death(game, index);
  pacman = {};
}

}  // namespace pacman::engine

pacman::GameState pacman::new_game(const Rules& rules, const Maze& maze, const GameSetup& setup) {
  GameState state{.seed = generator_from(setup.seed), .mode = setup.mode};
  state.level = static_cast<std::uint16_t>(std::clamp(setup.level, 1, max_start_level));
  state.from_first_level = state.level == 1;
  state.options = in_effect(setup.mode, setup.options);

  engine::Game game{rules, maze, state};
  engine::seat_everyone(game, setup.people);
  game.hooks.start_game(game);
  state.phase_left += duration::opening;
  engine::review_seats(game);
  return state;
}
