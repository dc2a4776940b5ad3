#pragma once

// Notes who caught whom, for a caller of `advance` who asks. None of it changes a game.

#include "engine/game.hpp"

namespace pacman::engine {

void note_catch(Game& game, int ghost, int pacman);
void note_eaten_ghost(Game& game, int pacman, int ghost);
void note_eaten_rival(Game& game, int pacman, int rival);

}  // namespace pacman::engine
