#pragma once

#include <pacman/state.hpp>

namespace pacman {

/// One tick of Phase::playing, and one of Phase::frozen.
void play_tick(const Rules& rules, const Maze& maze, GameState& state, bool withhold_deaths);
void frozen_tick(const Rules& rules, const Maze& maze, GameState& state);

}  // namespace pacman
