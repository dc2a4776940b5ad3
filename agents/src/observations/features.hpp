#pragma once

// The `features` observation: what lies each way from where an actor next turns. A tile lies
// whichever ways begin a shortest walk to it.

#include <array>

#include <pacman/state.hpp>

#include "observations/distances.hpp"

namespace pacman::agents {

/// Each is from 0 to 1. For a thing, that is its nearness: 4 / (4 + tiles), or 0 if there is none.
struct WayFeatures {
  float open = 0;
  float straight_on = 0;
  float dot = 0;
  float has_nearest_dot = 0;
  float safe_dot = 0;  ///< One that no threat could get to first.
  float energizer = 0;
  float fruit = 0;
  float threat = 0;
  float oncoming_threat = 0;
  float unsafe_tile = 0;  ///< One that a threat could get to first.
  float room = 0;         ///< How far off the furthest safe tile is; 1 for 16 tiles or more.
  float prey = 0;
  float peer = 0;
};

struct Features {
  std::array<WayFeatures, all_directions.size()> ways;
  float fright = 0;
  float power = 0;
  float dots_left = 0;
  float chase = 0;
  float plays_ghost = 0;
};

Features features_of(const Rules& rules, const Maze& maze, const Distances& distances,
                     const GameState& state, int seat);

}  // namespace pacman::agents
