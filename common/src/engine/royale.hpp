#pragma once

// Pac-Men against each other, in rounds.

#include <pacman/state.hpp>

namespace pacman {

void start_round(const Rules& rules, const Maze& maze, GameState& state);
/// Starts the next round, or ends the match.
void after_round(const Rules& rules, const Maze& maze, GameState& state);

/// Which of Maze::rival_start a seat has this round. Any four rounds running give it all four.
int rival_place(const GameState& state, int seat);

/// Sets the buffered turns of the seats that bots fill.
void steer_bots(const Rules& rules, const Maze& maze, GameState& state);

/// Whether a step to `next` runs into an equal. If so it is not taken, and they bounce apart.
bool bounces(const Maze& maze, GameState& state, int pacman, Pixel next);
/// The powered eat any rival that they touch.
void eat_rivals(const Rules& rules, const Maze& maze, GameState& state);

/// After each tick of play: refills the dots, and ends the round with one left or at the limit.
void judge_round(const Maze& maze, GameState& state);

}  // namespace pacman
