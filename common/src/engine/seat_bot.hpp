#pragma once

// The rules' own player, who steers the seats that bots fill. It runs inside the tick, so any
// change to its choices is a change of rules.

#include "engine/game.hpp"

namespace pacman::engine {

/// How a player weighs things.
struct Outlook {
  int horizon = 0;       ///< Tiles within which a threat is heeded, and that count as an escape.
  int detour = 0;        ///< Tiles of detour that anything better than a dot is worth.
  int spare_fright = 0;  ///< Ticks before fright ends from which a blue ghost is a threat again.
};

/// The tile in which a turn pressed now would be taken.
Tile turning_tile(const Rules& rules, const Maze& maze, const Pacman& pacman);

/// Towards the nearest food by a way that leaves room to escape. For a Pac-Man who is alive.
Direction seat_bot_turn(const Rules& rules, const Maze& maze, const GameState& state, int pacman,
                        const Outlook& outlook);

/// Sets the buffered turn of one seat that a bot fills. Each has its go on one tick in four, which
/// is at least once a tile.
void steer_bots(Game& game);

}  // namespace pacman::engine
