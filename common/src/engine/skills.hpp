#pragma once

// The bots that fill a game's seats, at each skill. They play inside the tick, so any change to
// their choices is a change of rules.

#include "engine/game.hpp"

namespace pacman::engine {

/// What a bot of that talent would press in that seat, or `none`. Each seat thinks on one tick
/// in four, which is at least once a tile.
Direction skilled_turn(const Rules& rules, const Maze& maze, const GameState& state, int seat,
                       const Talent& talent);

inline bool may_have_bots(const Game& game) {
  return game.mode.usual_players > 0 || game.state.options.bots != usual_bots;
}

/// Sets the buffered turns of the seats that bots fill.
void steer_bots(Game& game);

}  // namespace pacman::engine
