#pragma once

#include "engine/game.hpp"

namespace pacman::engine {

/// All of a tick that follows the taking of its inputs.
void run_tick(Game& game);

}  // namespace pacman::engine
