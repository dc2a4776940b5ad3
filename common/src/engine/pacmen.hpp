#pragma once

// How Pac-Man turns, moves and comes upon food. `move_pacmen` is made of these parts, and a mode
// that moves him otherwise puts them together in its own way.

#include "engine/game.hpp"

namespace pacman::engine {

/// One half-step of each who is alive.
void move_pacmen(Game& game);

/// Which of LevelRules::pacman_speed he has at present.
constexpr int pacman_gait(const GameState& state) { return state.fright_left > 0 ? 1 : 0; }

/// Spends a half-step of his pause, or else of his speed's pattern. True if he may move in it.
bool may_move(Pacman& pacman, const Speed& speed, std::uint8_t& pace);

/// Whether a turn leads out of his tile by another way than his present one.
bool is_open_turn(const Maze& maze, const Pacman& pacman, Direction turn);
/// Takes his buffered turn, if he can from where he is.
void steer(Game& game, int index);

/// Whether he is cutting a corner, and so not yet on the centre line of his corridor.
bool is_cornering(const Pacman& pacman);
bool is_against_wall(const Maze& maze, const Pacman& pacman);
/// Where his next step leads, if he is not.
Pixel next_pixel(const Maze& maze, const Pacman& pacman);
/// Moves him there, and feeds him if that is in another tile.
void step_to(Game& game, int index, Pixel next);

}  // namespace pacman::engine
