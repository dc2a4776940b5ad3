#pragma once

// What a state looks like, for anyone who draws it. Nothing here changes a game.

#include <cstdint>
#include <optional>
#include <vector>

#include <pacman/state.hpp>

namespace pacman {

/// The first part of the first "READY!", before the actors appear.
bool is_opening(const GameState& state);
/// False in the opening, late in a death or a cleared level, and while points show in its place.
bool shows_ghost(const GameState& state, int ghost);
bool shows_pacman(const GameState& state, int pacman);
/// The white half of the flashing that ends a level, and the blank screen after it.
bool maze_is_white(const GameState& state);
bool maze_is_blank(const GameState& state);
bool energizers_lit(const GameState& state);
/// 0 or 1: which way the ghosts' skirts hang.
int ghost_frame(const GameState& state);
/// Whether frightened ghosts are white at this tick.
bool fright_is_white(const Rules& rules, const GameState& state);

/// For a dying Pac-Man, ticks into the animation: 0 until it starts, at most
/// duration::death_animation, by when he is gone. Empty for any other.
std::optional<int> death_progress(const GameState& state, int pacman);

/// The fruit waiting at Maze::fruit_place(), and the points that show there once it is eaten.
std::optional<Fruit> fruit_on_board(const Rules& rules, const GameState& state);
std::optional<int> fruit_points_shown(const Rules& rules, const GameState& state);
/// The fruit of the last seven levels, oldest first.
std::vector<Fruit> fruit_strip(const Rules& rules, const GameState& state);

/// Empty while it is in the house, frightened, or steered from a seat.
std::optional<Tile> ghost_target(const Rules& rules, const Maze& maze, const GameState& state,
                                 int ghost);
/// The tiles that it would take if its target stayed put, from its own to the target or to
/// `max_tiles`. Through a tunnel, consecutive tiles lie at opposite sides. Empty with no target.
std::vector<Tile> ghost_path(const Rules& rules, const Maze& maze, const GameState& state,
                             int ghost, int max_tiles);

/// Whether whoever plays that ghost may see the point. Walls hide nothing; only distance does.
bool ghost_sees(const GameState& state, int ghost, Pixel point);

/// How long the game has lasted, or did last: its closing sequence does not count.
std::uint32_t match_ticks(const GameState& state);

/// Royale, in Phase::cleared: who took the round. Empty for a draw.
std::optional<int> round_winner(const GameState& state);

}  // namespace pacman
