#include <pacman/step.hpp>

#include <algorithm>
#include <cstring>

#include "engine/play.hpp"
#include "engine/royale.hpp"
#include "engine/seats.hpp"
#include "engine/sequences.hpp"
#include "engine/versus.hpp"
#include "random.hpp"

namespace pacman {
namespace {

bool is_idle(const Inputs& inputs) {
  constexpr Inputs idle;
  return std::memcmp(&inputs.seats, &idle.seats, sizeof idle.seats) == 0;
}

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

/// Out of line, so that a tick with no input saves no registers for it.
[[gnu::noinline]] void take_inputs(const Rules& rules, const Maze& maze, GameState& state,
                                   const Inputs& inputs) {
  if (state.phase == Phase::over) return;
  change_seats(rules, maze, state, inputs);
  buffer_turns(state, inputs);
}

/// Nothing moves in these phases, so they pass in one go.
void run_sequence(const Rules& rules, const Maze& maze, GameState& state, std::uint32_t until) {
  const std::uint32_t ticks = std::clamp<std::uint32_t>(state.phase_left, 1, until - state.tick);
  state.tick += ticks;
  state.phase_left -= static_cast<std::uint16_t>(std::min<std::uint32_t>(state.phase_left, ticks));
  if (state.phase_left == 0) finish_phase(rules, maze, state);
}

/// At least one tick, and never past tick `until` or the end of the phase.
void run_phase(const Rules& rules, const Maze& maze, GameState& state, bool withhold_deaths,
               std::uint32_t until) {
  if (state.held) {
    state.tick = until;
    return;
  }
  switch (state.phase) {
    case Phase::playing: return play_ticks(rules, maze, state, withhold_deaths, until);
    case Phase::frozen: return frozen_tick(rules, maze, state);
    default: return run_sequence(rules, maze, state, until);
  }
}

}  // namespace

GameState new_game(const Rules& rules, const Maze& maze, const GameSetup& setup) {
  GameState state;
  state.mode = setup.mode;
  state.seed = generator_from(setup.seed);
  state.level = static_cast<std::uint16_t>(std::clamp(setup.level, 1, max_start_level));
  state.from_first_level = state.level == 1;

  if (setup.mode == Mode::versus) {
    start_versus(maze, state, setup.people);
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
  if (!is_idle(inputs)) take_inputs(rules, maze, state, inputs);
  run_phase(rules, maze, state, inputs.withhold_deaths, state.tick + 1);
}

std::uint32_t advance_for(const Rules& rules, const Maze& maze, GameState& state,
                          const Inputs& inputs, std::uint32_t ticks) {
  if (ticks == 0) return 0;
  const std::uint32_t from = state.tick;
  const Phase phase = state.phase;
  if (!is_idle(inputs)) take_inputs(rules, maze, state, inputs);
  const std::uint32_t until = from + (state.phase == phase ? ticks : 1);
  do {
    run_phase(rules, maze, state, inputs.withhold_deaths, until);
  } while (state.tick != until && state.phase == phase && !is_finished(state));
  return state.tick - from;
}

}  // namespace pacman
