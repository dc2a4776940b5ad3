#pragma once

// How ghosts move about the maze. ghost_choice.hpp says where to, and house.hpp has the rest.

#include "engine/game.hpp"

namespace pacman::engine {

/// That of a roaming ghost, at present.
Stride ghost_stride(Game& game, int ghost);

/// One half-step of each ghost that roams, or of one that does.
void move_ghosts(Game& game);
void move_ghost(Game& game, int ghost);
/// One half-step of each ghost that has been eaten, or of one. Eyes move in every one.
void move_eyes(Game& game);
void move_eaten_ghost(Game& game, int index);

/// Each ghost that has left a centre chooses its way from the next. The plan stands even if its
/// target moves.
void plan_turns(Game& game);

/// Under rules that force reversals, has every ghost turn back at its next centre.
void signal_reversal(Game& game);

}  // namespace pacman::engine
