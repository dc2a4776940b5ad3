#pragma once

// Whatever runs out with time while the game is played.

#include "engine/game.hpp"

namespace pacman::engine {

/// The clocks of the house, of scatter and chase, and of the fruit. A freeze stops all but the
/// last. They can run for several ticks at once, up to `ticks_before_any_alarm`.
void run_clocks(Game& game, int ticks = 1);

/// Before a ghost is let out, gets out or revives, a wave ends or fright does.
int ticks_before_any_alarm(const Game& game);

/// One tick of each Pac-Man's time of being dying, safe or powered.
void run_pacman_timers(Game& game);

}  // namespace pacman::engine
