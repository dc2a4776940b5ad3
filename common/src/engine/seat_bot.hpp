#pragma once

// How a bot steers Pac-Man. It is part of the rules.

#include "engine/game.hpp"

namespace pacman::engine {

/// The tile in which a turn pressed now would be taken.
Tile turning_tile(const Rules& rules, const Maze& maze, const Pacman& pacman);

/// Towards the nearest food by a way that leaves room to escape. For a Pac-Man who is alive.
Direction seat_bot_turn(const Rules& rules, const Maze& maze, const GameState& state, int pacman,
                        const Outlook& outlook);

}  // namespace pacman::engine
