#pragma once

// One Pac-Man against people who steer ghosts.

#include <pacman/state.hpp>

namespace pacman {

/// Seats `people` in an order drawn from the seed, and sets the target and the clock.
void start_versus(const Maze& maze, GameState& state, std::uint8_t people);

/// A seat with the first free role, last in line to be Pac-Man.
Seat versus_newcomer(GameState& state);

void credit_catch(const Rules& rules, GameState& state, int ghost);
/// To whoever caught Pac-Man, or else has waited longest. The two swap roles.
void pass_pacman_role(GameState& state);
/// Finds a new Pac-Man if the last has left or is away.
void review_versus(const Rules& rules, const Maze& maze, GameState& state);

/// After each tick of play: ends the match at the target score or the time limit.
void judge_versus(GameState& state);

}  // namespace pacman
