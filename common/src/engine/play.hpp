#pragma once

#include <pacman/state.hpp>

namespace pacman {

/// One tick of Phase::playing, by the book, for any game.
void play_tick(const Rules& rules, const Maze& maze, GameState& state, bool withhold_deaths);
/// The same, faster: at least one tick, and perhaps more, up to tick `until`.
void play_ticks(const Rules& rules, const Maze& maze, GameState& state, bool withhold_deaths,
                std::uint32_t until);

/// One tick of Phase::frozen.
void frozen_tick(const Rules& rules, const Maze& maze, GameState& state);

}  // namespace pacman
