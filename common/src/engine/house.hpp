#pragma once

// The ghost house: who may leave it, and the scripted ways in and out.

#include "engine/game.hpp"

namespace pacman::engine {

/// Puts the ghosts where a life begins.
void place_ghosts(Game& game);
/// Has Blinky begin inside the house instead, on his way out.
void keep_blinky_in(Game& game);

/// Credits a dot to whichever counter governs the house.
void count_dot(Game& game);
/// Lets out those whose dot limit is reached, and any that a person steers.
void test_releases(Game& game);

/// Lets out whoever has waited too long, and on every second tick moves those who wait or leave.
void run_house_clock(Game& game, int ticks);
/// No more than it takes for that clock to run out, or for a ghost to get out or to revive.
int ticks_until_house_alarm(const Game& game);

/// For one that is entering.
int ticks_until_revival(const Game& game, int ghost);
/// One half-step from the door to the bed, where the ghost revives.
void move_entering(Game& game, int ghost);

}  // namespace pacman::engine
