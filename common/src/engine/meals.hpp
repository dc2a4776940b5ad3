#pragma once

// Who eats what, and what follows from it. `pacman` is a place in GameState::pacmen.

#include <pacman/state.hpp>

namespace pacman {

void award(const Rules& rules, GameState& state, int seat, int points);

void fill_dots(const Maze& maze, GameState& state);
void eat_dot(const Rules& rules, const Maze& maze, GameState& state, int pacman, const Cell& cell);
void eat_fruit(const Rules& rules, GameState& state, int pacman);
void eat_ghost(const Rules& rules, const Maze& maze, GameState& state, int pacman, int ghost);
void kill_pacman(GameState& state, int pacman);

void signal_reversal(const Rules& rules, GameState& state);
void end_fright(GameState& state);

}  // namespace pacman
