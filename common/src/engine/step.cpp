#include <pacman/step.hpp>

#include <algorithm>

#include "engine/play.hpp"
#include "engine/royale.hpp"
#include "engine/seats.hpp"
#include "engine/sequences.hpp"
#include "engine/versus.hpp"
#include "random.hpp"

namespace pacman {
namespace {

void change_seats(const Rules& rules, const Maze& maze, GameState& state, const Inputs& inputs) {
  bool changed = false;
  for (int seat = 0; seat < seat_count(state.mode); ++seat) {
    if (inputs.seats[seat].change == SeatChange::none) continue;
    change_seat(state, seat, inputs.seats[seat].change);
    changed = true;
  }
  if (changed) review_seats(rules, maze, state);
}

void buffer_turns(GameState& state, const Inputs& inputs) {
  for (int seat = 0; seat < max_seats; ++seat) {
    const Direction turn = inputs.seats[seat].turn;
    if (turn < Direction::none && state.seats[seat].occupant == Occupant::person) {
      state.seats[seat].turn = turn;
    }
  }
}

void run_sequence(const Rules& rules, const Maze& maze, GameState& state) {
  if (state.phase_left > 0) --state.phase_left;
  if (state.phase_left == 0) finish_phase(rules, maze, state);
}

}  // namespace

GameState new_game(const Rules& rules, const Maze& maze, const GameSetup& setup) {
  GameState state;
  state.mode = setup.mode;
  state.seed = generator_from(setup.seed);
  state.level = static_cast<std::uint16_t>(std::clamp(setup.level, 1, max_start_level));
  state.from_first_level = state.level == 1;

  if (setup.mode == Mode::versus) {
    start_versus(state, setup.people);
  } else {
    for (int seat = 0; seat < max_pacmen; ++seat) {
      if (setup.mode == Mode::royale) state.seats[seat].occupant = Occupant::bot;
      if ((setup.people >> seat & 1) != 0) change_seat(state, seat, SeatChange::join);
    }
  }
  if (setup.mode == Mode::royale) {
    start_round(rules, maze, state);
  } else {
    start_level(rules, maze, state);
  }
  state.phase_left += duration::opening;
  review_seats(rules, maze, state);
  return state;
}

void advance(const Rules& rules, const Maze& maze, GameState& state, const Inputs& inputs) {
  if (state.phase != Phase::over) {
    change_seats(rules, maze, state, inputs);
    buffer_turns(state, inputs);
  }
  if (!state.held) {
    switch (state.phase) {
      case Phase::playing: play_tick(rules, maze, state, inputs.withhold_deaths); break;
      case Phase::frozen: frozen_tick(rules, maze, state); break;
      default: run_sequence(rules, maze, state); break;
    }
  }
  ++state.tick;
}

}  // namespace pacman
