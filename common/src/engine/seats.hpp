#pragma once

// People coming and going.

#include <pacman/step.hpp>

namespace pacman {

/// Orders `count` seats from a first that changes with the seed and the round: whatever must
/// favour somebody then favours nobody for long.
constexpr int in_turn(const GameState& state, int place, int count) {
  return static_cast<int>((state.seed % count + state.round + place) % count);
}

/// The seat of a Pac-Man who is on the board.
inline int seat_steering(const GameState& state, int pacman) {
  return state.mode == Mode::versus ? seat_of_pacman(state, pacman).value_or(0) : pacman;
}

constexpr bool can_play(const Seat& seat) {
  return (seat.occupant == Occupant::person || seat.occupant == Occupant::bot) && seat.lives > 0;
}

/// Changes the seat alone; review_seats must follow.
void change_seat(GameState& state, int seat, SeatChange change);

/// Brings the board into line with the seats: ends or holds the game if nobody can play, takes off
/// those who are away, and puts on those who should be playing.
void review_seats(const Rules& rules, const Maze& maze, GameState& state);

/// The taken seat with most wins, then most points.
int leader(const GameState& state);

}  // namespace pacman
