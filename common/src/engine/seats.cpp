#include "engine/seats.hpp"

#include <algorithm>
#include <utility>

#include "engine/phases.hpp"

namespace pacman::engine {
namespace {

void change_seats(Game& game, const Inputs& inputs) {
  bool changed = false;
  for (int seat = 0; seat < game.mode.seats; ++seat) {
    if (inputs.seats[seat].change == SeatChange::none) continue;
    change_seat(game, seat, inputs.seats[seat].change);
    changed = true;
  }
  if (changed) review_seats(game);
}

void buffer_turns(GameState& state, const Inputs& inputs) {
  for (int seat = 0; seat < max_seats; ++seat) {
    const Direction turn = inputs.seats[seat].turn;
    if (turn < Direction::none && state.seats[seat].occupant == Occupant::person) {
      state.seats[seat].turn = turn;
    }
  }
}

/// Whether anyone of that kind has a life left, or will have in the next round.
bool anyone_is_in(const Game& game, Occupant kind) {
  return std::ranges::any_of(game.state.seats, [&](const Seat& seat) {
    return seat.occupant == kind && (seat.lives > 0 || game.mode.has_rounds);
  });
}

}  // namespace

void take_inputs(Game& game, const Inputs& inputs) {
  if (inputs.seats == Inputs{}.seats || game.state.phase == Phase::over) return;
  change_seats(game, inputs);
  buffer_turns(game.state, inputs);
}

void seat_people_in_order(Game& game, std::uint8_t people) {
  for (int seat = 0; seat < game.mode.seats; ++seat) {
    if (game.mode.bots_fill_seats) game.state.seats[seat].occupant = Occupant::bot;
    if ((people >> seat & 1) != 0) change_seat(game, seat, SeatChange::join);
  }
}

void clear_seat(Game& game, int seat) {
  if (const auto pacman = pacman_of_seat(game.state, seat)) game.state.pacmen[*pacman] = {};
  game.state.seats[seat] = {};
}

void change_seat(Game& game, int seat, SeatChange change) {
  GameState& state = game.state;
  Occupant& occupant = state.seats[seat].occupant;
  const bool seated = occupant == Occupant::person || occupant == Occupant::away;
  if (change == SeatChange::join && !seated) state.seats[seat] = game.hooks.newcomer(game, seat);
  if (change == SeatChange::away && seated) occupant = Occupant::away;
  if (change == SeatChange::back && seated) occupant = Occupant::person;
  if (change == SeatChange::leave && seated) {
    game.hooks.vacate(game, seat);
    if (state.victor == seat) state.victor = no_seat;
  }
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
