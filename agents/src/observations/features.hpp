#pragma once

// The `features` observation: what lies each way from where an actor next turns.

#include <array>

#include <pacman/state.hpp>

#include "observations/distances.hpp"

namespace pacman::agents {

/// Each is from 0 to 1. For a thing, that is its nearness: 4 / (4 + tiles), or 0 if there is none.
struct WayFeatures {
  float open;
  float straight_on;
  float dot;
  float has_nearest_dot;
  float safe_dot;  ///< One that no threat could get to first.
  float energizer;
  float fruit;
  float threat;
  float oncoming_threat;
  float room;  ///< How far off the furthest safe tile is; 1 for 16 tiles or more.
  float prey;
  float peer;
};

struct Features {
  std::array<WayFeatures, all_directions.size()> ways;
  float fright;
  float power;
  float dots_left;
  float chase;
  float plays_ghost;
};

Features features_of(const Rules& rules, const Maze& maze, const Distances& distances,
                     const GameState& state, int seat, int ticks);

}  // namespace pacman::agents
