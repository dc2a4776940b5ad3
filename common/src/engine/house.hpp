#pragma once

// The ghost house: who may leave it, and the scripted ways in and out.

#include <pacman/state.hpp>

namespace pacman {

/// Puts the ghosts where a life begins.
void place_ghosts(const Rules& rules, const Maze& maze, GameState& state);

/// Credits a dot to whichever counter governs the house.
void count_dot(const Rules& rules, const Maze& maze, GameState& state);
/// Lets out those whose dot limit is reached, and any that a person steers.
void test_releases(const Rules& rules, const Maze& maze, GameState& state);
/// For when Pac-Man has eaten nothing for too long.
void release_first_waiting(const Rules& rules, const Maze& maze, GameState& state);

/// Under rules that release by time.
void count_down_waits(GameState& state, int ticks);

/// Moves each ghost that waits or leaves.
void move_in_house(const House& house, GameState& state, int pixels);
/// One half-step from the door to the bed, where the ghost revives.
void move_entering(const Rules& rules, const Maze& maze, GameState& state, int ghost);

}  // namespace pacman
