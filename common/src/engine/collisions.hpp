#pragma once

// Pac-Man meeting a ghost: one of them gets the worst of it.

#include "engine/game.hpp"

namespace pacman::engine {

/// Each Pac-Man meets the first ghost that shares his tile. Two who swap tiles pass through.
void test_collisions(Game& game);

void kill_pacman(Game& game, int index);

}  // namespace pacman::engine
