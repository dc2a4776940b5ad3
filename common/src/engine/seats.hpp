#pragma once

// People coming and going, and the keys that they press.

#include <pacman/step.hpp>

#include "engine/game.hpp"

namespace pacman::engine {

/// The seat that a Pac-Man on the board belongs to.
inline int owner_of_pacman(const Game& game, int pacman) {
  return game.mode.ghost_seats > 0 ? seat_of_pacman(game.state, pacman).value_or(0) : pacman;
}

constexpr bool is_attended(const Seat& seat) {
  return seat.occupant == Occupant::person || seat.occupant == Occupant::bot;
}
constexpr bool can_play(const Seat& seat) { return is_attended(seat) && seat.lives > 0; }

/// Its actor carries on in other hands, but its points and wins do not.
constexpr Seat handed_to(Occupant occupant, const Seat& seat) {
  return {.occupant = occupant, .role = seat.role, .turn = seat.turn, .lives = seat.lives};
}

/// Seats a new game's people, a bit for each, and its bots in the highest seats that they leave.
void seat_everyone(Game& game, unsigned people);

/// Changes the seats, and then buffers each person's turn. A game that is over takes neither.
void take_inputs(Game& game, const Inputs& inputs);
void buffer_turn(GameState& state, int seat, Direction turn);

/// Changes the seat alone; review_seats must follow.
void change_seat(Game& game, int seat, SeatChange change);

/// Ends or holds the game if nobody can play, and otherwise has the mode bring the board into line
/// with the seats.
void review_seats(Game& game);

/// The taken seat with most wins, then most points.
int leader(const GameState& state);

}  // namespace pacman::engine
