#pragma once

// How games, levels and lives begin and end.

#include "engine/game.hpp"

namespace pacman::engine {

void enter(GameState& state, Phase phase, int ticks);
/// One tick of a phase that lasts a set time, and whatever comes after its last.
void count_down_phase(Game& game);

/// Puts everyone at their start, and says "READY!".
void start_life(Game& game);
/// Starts a game that ends after so many minutes of play, whatever stops it in between.
void start_timed_game(Game& game, int minutes);

/// `victor` may be `no_seat`.
void end_game(GameState& state, int victor);

/// Puts a Pac-Man at his start, alive and facing left.
void place_pacman(Game& game, int pacman);
/// Keeps him from being caught for a moment.
void protect(Pacman& pacman);
/// Takes one off the board, at the mode's price if he was dying.
void withdraw_pacman(Game& game, int index);

}  // namespace pacman::engine
