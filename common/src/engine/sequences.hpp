#pragma once

// How lives, levels and games begin and end.

#include <pacman/state.hpp>

namespace pacman {

void enter(GameState& state, Phase phase, int ticks);

void start_level(const Rules& rules, const Maze& maze, GameState& state);
void start_life(const Rules& rules, const Maze& maze, GameState& state);
/// `victor` may be `no_seat`.
void end_game(GameState& state, int victor);

/// Moves on from a phase whose time is up.
void finish_phase(const Rules& rules, const Maze& maze, GameState& state);

/// Puts a Pac-Man at his start, alive and facing left.
void place_pacman(const Maze& maze, GameState& state, int pacman);
/// Takes one off the board, at the cost of a life if he was dying.
void withdraw_pacman(GameState& state, int pacman);
/// Ends a Pac-Man's time of being dying, safe or powered.
void expire_pacman_state(const Rules& rules, const Maze& maze, GameState& state, int pacman);

}  // namespace pacman
