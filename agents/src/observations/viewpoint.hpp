#pragma once

// Which actor a seat plays, and where that actor has its next choice to make.

#include <pacman/state.hpp>

#include "engine/seat_bot.hpp"
#include "steering.hpp"

namespace pacman::agents {

/// At most one of the two is set, and neither for a Pac-Man who is not alive.
struct OwnActor {
  const Pacman* pacman = nullptr;
  const Ghost* ghost = nullptr;
};

inline OwnActor actor_of(const GameState& state, int seat) {
  const Seat& sitter = state.seats[seat];
  if (sitter.occupant == Occupant::empty) return {};
  if (sitter.role != Role::pacman) return {.ghost = &state.ghosts[static_cast<int>(sitter.role)]};
  const Pacman& pacman = state.pacmen[pacman_place(state.mode, seat)];
  return {.pacman = is_alive(pacman) ? &pacman : nullptr};
}

struct Viewpoint {
  Tile tile;
  Direction heading = Direction::none;
  DirectionSet open_ways = 0;  ///< Empty for an actor that cannot be steered.
};

inline Viewpoint viewpoint_of(const Rules& rules, const Maze& maze, OwnActor own) {
  if (own.pacman != nullptr) {
    const Tile tile = engine::turning_tile(rules, maze, *own.pacman);
    return {tile, own.pacman->direction, maze.cell(tile).exits};
  }
  if (own.ghost == nullptr || own.ghost->state != GhostState::roaming) return {};
  const Tile tile = next_centre(maze, *own.ghost);
  return {tile, own.ghost->direction, ways_on(maze.cell(tile).exits, own.ghost->direction)};
}

/// From a table, since a conversion may become a branch that is hard to predict.
inline float flag(bool value) {
  static constexpr std::array<float, 2> values{0, 1};
  return values[value ? 1 : 0];
}

/// How much is left of a spell of power or fright, from 1 for seven seconds or more down to 0.
inline float power_in(int ticks) {
  return static_cast<float>(std::min(ticks, royale::power_ticks)) / royale::power_ticks;
}
inline float fright_of(const GameState& state) { return power_in((state.fright_left + 1) / 2); }
inline float power_of(const Pacman& pacman) {
  return pacman.state == PacmanState::powered ? power_in(pacman.ticks_left) : 0;
}

}  // namespace pacman::agents
