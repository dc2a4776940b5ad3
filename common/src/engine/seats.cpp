#include "engine/seats.hpp"

#include <algorithm>
#include <utility>

#include "engine/sequences.hpp"
#include "engine/versus.hpp"

namespace pacman {
namespace {

void join(GameState& state, int seat) {
  Seat fresh{.occupant = Occupant::person};
  switch (state.mode) {
    case Mode::coop: fresh.lives = starting_lives; break;
    case Mode::versus: fresh = versus_newcomer(state); break;
    case Mode::royale:  // The bot's Pac-Man carries on, under new management.
      fresh.lives = state.seats[seat].lives;
      fresh.turn = state.seats[seat].turn;
      break;
  }
  state.seats[seat] = fresh;
}

void leave(GameState& state, int seat) {
  Seat& place = state.seats[seat];
  if (state.mode == Mode::royale) {
    place = {.occupant = Occupant::bot, .turn = place.turn, .lives = place.lives};
  } else {
    if (const auto pacman = pacman_of_seat(state, seat)) state.pacmen[*pacman] = {};
    place = {};
  }
  if (state.victor == seat) state.victor = no_seat;
}

/// Whether anyone of that kind still has a part in the game.
bool anyone(const GameState& state, Occupant kind) {
  return std::ranges::any_of(state.seats, [&](const Seat& seat) {
    return seat.occupant == kind && (state.mode != Mode::coop || seat.lives > 0);
  });
}

void review_pacmen(const Maze& maze, GameState& state) {
  for (int index = 0; index < max_pacmen; ++index) {
    Seat& seat = state.seats[index];
    Pacman& pacman = state.pacmen[index];
    if (seat.occupant == Occupant::away) withdraw_pacman(state, index);
    if (on_board(pacman)) continue;
    if (state.mode == Mode::royale) {
      seat.lives = 0;
    } else if (can_play(seat)) {
      place_pacman(maze, state, index);
      pacman.state = PacmanState::safe;
      pacman.ticks_left = duration::safety;
    }
  }
}

}  // namespace

void change_seat(GameState& state, int seat, SeatChange change) {
  Occupant& occupant = state.seats[seat].occupant;
  const bool seated = occupant == Occupant::person || occupant == Occupant::away;
  if (change == SeatChange::join && !seated) join(state, seat);
  if (change == SeatChange::leave && seated) leave(state, seat);
  if (change == SeatChange::away && seated) occupant = Occupant::away;
  if (change == SeatChange::back && seated) occupant = Occupant::person;
}

void review_seats(const Rules& rules, const Maze& maze, GameState& state) {
  const bool present = anyone(state, Occupant::person);
  if (!present && !anyone(state, Occupant::away)) return end_game(state, no_seat);
  const bool was_held = std::exchange(state.held, !present);
  if (state.held) return;

  if (state.mode == Mode::versus) {
    review_versus(rules, maze, state);
  } else {
    review_pacmen(maze, state);
  }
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

}  // namespace pacman
