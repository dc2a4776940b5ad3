#pragma once

// How a bot steers Pac-Man. It is part of the rules.

#include "engine/game.hpp"

namespace pacman::engine {

/// How a player weighs things.
struct Outlook {
  int horizon = 0;       ///< Tiles within which a threat is heeded, and that count as an escape.
  int detour = 0;        ///< Tiles of detour that anything better than a dot is worth.
  int spare_fright = 0;  ///< Ticks before fright ends from which a blue ghost is a threat again.
  int spare_power = 0;   ///< Ticks before his power ends from which he looks to renew it.
  /// Unless it is 0 or he has rivals, he saves energizers until two ghosts are this many tiles off.
  int bait = 0;
  bool reads_headings = false;  ///< He knows that a ghost will not turn back.
};

/// The tile in which a turn pressed now would be taken.
Tile turning_tile(const Rules& rules, const Maze& maze, const Pacman& pacman);

/// Towards the nearest food by a way that leaves room to escape. For a Pac-Man who is alive.
Direction seat_bot_turn(const Rules& rules, const Maze& maze, const GameState& state, int pacman,
                        const Outlook& outlook);

}  // namespace pacman::engine
