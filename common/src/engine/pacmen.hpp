#pragma once

// How Pac-Man turns, moves and comes upon food. `move_pacmen` is made of these parts, and a mode
// that moves him otherwise puts them together in its own way.

#include "engine/game.hpp"

namespace pacman::engine {

/// One half-step of each who is alive, or of one whom nobody touches.
void move_pacmen(Game& game);
void move_pacman(Game& game, int index, Stride stride);

/// Spends a half-step of his pause, or else of his speed's pattern. True if he may move in it.
bool may_move(Pacman& pacman, Stride stride);

/// Whether a turn leads out of his tile by another way than his present one.
bool is_open_turn(const Maze& maze, const Pacman& pacman, Direction turn);
/// Takes his buffered turn, if he can from where he is.
void steer(Game& game, int index);

/// Up to so many pixels nearer to the centre line of a corridor that runs that way.
Pixel cut_corner(Pixel point, Direction way, int pixels);
bool is_against_wall(const Maze& maze, const Pacman& pacman);
/// Where his next step leads, if he is not.
Pixel next_pixel(const Maze& maze, const Pacman& pacman);
/// Moves him there, and feeds him if that is in another tile.
void step_to(Game& game, int index, Pixel next);

}  // namespace pacman::engine
