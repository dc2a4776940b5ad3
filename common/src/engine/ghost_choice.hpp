#pragma once

// Where ghosts want to go.

#include <optional>

#include "engine/game.hpp"
#include "steering.hpp"

namespace pacman::engine {

/// The seat of the person or bot who steers a ghost at present.
inline std::optional<int> seat_steering_ghost(const GameState& state, int ghost) {
  if (mode_info(state.mode).ghost_seats == 0) return std::nullopt;
  const auto seat = seat_of_ghost(state, ghost);
  return seat && state.seats[*seat].occupant != Occupant::away ? seat : std::nullopt;
}

/// The way that a ghost is bound to take from its next centre, or `none`.
inline Direction committed_way(const Rules& rules, const Ghost& ghost, DirectionSet exits) {
  const Direction back = opposite(ghost.direction);
  if (ghost.must_reverse && contains(exits, back)) return back;
  // A ghost fresh from a person's hands may have a plan that does not fit.
  return rules.ghosts_plan_ahead && contains(exits, ghost.plan) ? ghost.plan : Direction::none;
}

/// The options in scatter and chase. A ban on turning up yields where up is the only way on.
inline DirectionSet hunting_ways(const Rules& rules, const Cell& cell, Direction heading) {
  const DirectionSet ways = ways_on(cell.exits, heading);
  const bool banned = rules.upward_bans && cell.no_upward && ways != only(Direction::up);
  return banned ? without(ways, Direction::up) : ways;
}

/// The scatter or chase target of a ghost that is choosing its way out of `from`.
Tile target_of(const Rules& rules, const Maze& maze, const GameState& state, int ghost, Tile from);

/// The way out of `tile` for a ghost that arrives there with its present direction.
Direction choose_way(Game& game, int ghost, Tile tile);

}  // namespace pacman::engine
