#pragma once

// Dots, energizers and fruit, and what follows from eating them.

#include "engine/game.hpp"

namespace pacman::engine {

void award(Game& game, int seat, int points);

void fill_dots(Game& game);
/// Whether the last dot has gone, in a mode where that ends the level.
bool is_cleared(const Game& game);

/// Has a Pac-Man eat whatever lies in the tile that he has just entered.
void eat_food(Game& game, int pacman);

/// One half-step of the time for which ghosts stay frightened.
void count_down_fright(Game& game);
void end_fright(GameState& state);

}  // namespace pacman::engine
