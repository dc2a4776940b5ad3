#pragma once

// The bots that fill a game's seats, at each skill. They play inside the tick, so any change to
// their choices is a change of rules.

#include "engine/game.hpp"

namespace pacman::engine {

/// Bots think in turn, one of the first four seats on each tick, which is at least once a tile. The
/// fifth goes with the first.
int thinking_seat(const GameState& state);

/// What a bot of that talent would press in that seat, or `none`.
Direction skilled_turn(const Rules& rules, const Maze& maze, const GameState& state, int seat,
                       const Talent& talent);

inline bool has_bots(const Game& game) {
  // Most games can be told by their options alone.
  if (game.mode.usual_players == 0 && game.state.options.bots == usual_bots) return false;
  return std::ranges::count(game.state.seats, Occupant::bot, &Seat::occupant) > 0;
}

/// Sets the buffered turns of the seats that bots fill.
void steer_bots(Game& game);

}  // namespace pacman::engine
