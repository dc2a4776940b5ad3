#include "engine/seats.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "engine/phases.hpp"

namespace pacman::engine {
namespace {

/// Asked on every tick, so compared as bytes and not field by field.
bool is_empty(const Inputs& inputs) {
  static constexpr Inputs none;
  return std::memcmp(&inputs.seats, &none.seats, sizeof none.seats) == 0;
}

int count_of(const GameState& state, Occupant kind) {
  return static_cast<int>(std::ranges::count(state.seats, kind, &Seat::occupant));
}

/// A bot takes over, if the game has fewer than it asked for.
void vacate(Game& game, int seat) {
  GameState& state = game.state;
  const int staying = count_of(state, Occupant::person) + count_of(state, Occupant::away) - 1;
  if (count_of(state, Occupant::bot) < bots_in_maze(state.mode, state.options, staying)) {
    state.seats[seat] = handed_to(Occupant::bot, state.seats[seat]);
  } else {
    if (const auto pacman = pacman_of_seat(state, seat)) state.pacmen[*pacman] = {};
    state.seats[seat] = {};
  }
  if (state.victor == seat) state.victor = no_seat;
}

void skip_round(GameState& state, int seat) {
  if (state.seats[seat].occupant == Occupant::person && can_skip(state)) state.time_left = 0;
}

void change_seats(Game& game, const Inputs& inputs) {
  bool changed = false;
  for (int seat = 0; seat < game.mode.seats; ++seat) {
    if (inputs.seats[seat].change == SeatChange::none) continue;
    change_seat(game, seat, inputs.seats[seat].change);
    changed = true;
  }
  if (changed && game.state.phase != Phase::over) review_seats(game);
}

bool anyone_is_in(const Game& game, Occupant kind) {
  return std::ranges::any_of(game.state.seats, [&](const Seat& seat) {
    return seat.occupant == kind && game.hooks.is_in(seat);
  });
}

}  // namespace

void take_inputs(Game& game, const Inputs& inputs) {
  if (is_empty(inputs) || game.state.phase == Phase::over) return;
  change_seats(game, inputs);
  for (int seat = 0; seat < max_seats; ++seat)
    buffer_turn(game.state, seat, inputs.seats[seat].turn);
}

void buffer_turn(GameState& state, int seat, Direction turn) {
  if (turn < Direction::none && state.seats[seat].occupant == Occupant::person)
    state.seats[seat].turn = turn;
}

void seat_everyone(Game& game, unsigned people) {
  GameState& state = game.state;
  people &= (1U << game.mode.seats) - 1;
  const int wanted = bots_in_maze(state.mode, state.options, std::popcount(people));
  unsigned bots = 0;
  for (int seat = game.mode.seats - 1; std::popcount(bots) < wanted; --seat) {
    bots |= ~people & 1U << seat;
  }
  game.hooks.seat_players(game, people | bots);
  for (int seat = 0; seat < game.mode.seats; ++seat) {
    if ((bots >> seat & 1U) != 0) state.seats[seat].occupant = Occupant::bot;
  }
}

void seat_players_in_order(Game& game, unsigned players) {
  for (int seat = 0; seat < game.mode.seats; ++seat) {
    if ((players >> seat & 1U) != 0) change_seat(game, seat, SeatChange::join);
  }
}

void change_seat(Game& game, int seat, SeatChange change) {
  GameState& state = game.state;
  Occupant& occupant = state.seats[seat].occupant;
  const bool seated = is_a_person(occupant);
  if (change == SeatChange::join && !seated) state.seats[seat] = game.hooks.newcomer(game, seat);
  if (change == SeatChange::away && seated) occupant = Occupant::away;
  if (change == SeatChange::back && seated) occupant = Occupant::person;
  if (change == SeatChange::leave && seated) vacate(game, seat);
  if (change == SeatChange::skip) skip_round(state, seat);
  if (change > SeatChange::skip && seated) game.hooks.on_ruling(game, change);
}

void review_seats(Game& game) {
  GameState& state = game.state;
  const bool present = anyone_is_in(game, Occupant::person);
  if (!present && !anyone_is_in(game, Occupant::away)) return end_game(state, no_seat);
  const bool was_held = std::exchange(state.held, !present);
  if (state.held) return;

  game.hooks.review_board(game);
  if (was_held && (state.phase == Phase::playing || state.phase == Phase::frozen)) {
    // Whoever comes back gets a moment to see where things stand; the fruit stays.
    state.phase = Phase::ready;
    state.phase_left = duration::ready;
  }
}

int leader(const GameState& state) {
  const auto standing = [&](int seat) {
    return std::pair(state.seats[seat].wins, state.seats[seat].score);
  };
  const int seats = seat_count(state.mode);
  int best = no_seat;
  for (int place = 0; place < seats; ++place) {
    const int seat = in_turn(state, place, seats);
    if (state.seats[seat].occupant == Occupant::empty) continue;
    if (best == no_seat || standing(seat) > standing(best)) best = seat;
  }
  return best;
}

}  // namespace pacman::engine
