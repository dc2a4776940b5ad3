#pragma once

#include <cstdint>

#include "engine/game.hpp"

namespace pacman::shortcut {

/// Whether it is one of the games that `glide` is written and tested for: a lone player in coop,
/// under either of today's rule sets.
bool can_glide(const engine::Game& game);

/// Plays as many as it can of the next `most` ticks of Phase::playing, which may be none. It takes
/// only ticks in which Pac-Man keeps his tile and heading and no ghost can reach him. Actors then
/// slide along their corridors, and the engine is called for the clocks and for each ghost's turn.
void glide(engine::Game& game, std::uint32_t most);

}  // namespace pacman::shortcut
