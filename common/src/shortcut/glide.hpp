#pragma once

#include <cstdint>

#include "engine/game.hpp"

namespace pacman::shortcut {

/// Whether it is under either of today's rule sets, which `glide` is written and tested for.
bool can_glide(const engine::Game& game);

/// Plays as many as it can of the next `most` ticks of Phase::playing, which may be none. It stops
/// short of any in which two actors could meet, an energizer could be eaten or a clock runs out.
/// Actors then coast, and the engine moves each one only where it might turn or enter a tile.
void glide(engine::Game& game, std::uint32_t most);

}  // namespace pacman::shortcut
