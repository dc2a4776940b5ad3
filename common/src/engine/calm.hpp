#pragma once

// The short way through a tick in which Pac-Man and the ghosts cannot affect each other, as in most
// ticks of a lone player's game. Their half-steps then need not alternate, nor be tested for
// collisions, and a ghost can take both in one stride. A test holds it to the long way's results.

#include <bit>

#include "engine/movement.hpp"

namespace pacman {

/// True for every two who could share a tile before the tick's last collision test.
constexpr bool within_reach(Pixel a, Pixel b) {
  return ((bits_of(a) - bits_of(b) + bits_of({16, 16})) & ~bits_of({31, 31})) == 0;
}

inline bool is_calm(const Rules& rules, const LevelRules& level, const Maze& maze,
                    const GameState& state) {
  const Pacman& pacman = state.pacmen[0];
  if (!rules.ghosts_plan_ahead || pacman.state != PacmanState::alive) return false;
  const Cell& cell = cell_under(maze, pacman.position);
  if (cell.near_tunnel || cell.near_energizer) return false;
  if (state.fright_left == 1 || state.fright_left == 2 || state.dots_left == 0) return false;
  if (state.elroy < level.elroy_dots.size() &&
      state.dots_left - 1 <= maze.scaled(level.elroy_dots[state.elroy])) {
    return false;
  }
  const auto is_far = [&](int index) {
    const Ghost& ghost = state.ghosts[index];
    return !is_eyes(ghost) && !within_reach(ghost.position, pacman.position);
  };
  return is_far(blinky) && is_far(pinky) && is_far(inky) && is_far(clyde);
}

[[gnu::noinline]] inline PlanRequests move_ghost_twice(const Rules& rules, const LevelRules& level,
                                                       const Maze& maze, GameState& state,
                                                       int index) {
  const PlanRequests request = move_ghost<Table::solo>(rules, level, maze, state, index);
  return request | move_ghost<Table::solo>(rules, level, maze, state, index);
}

inline PlanRequests stride(const Rules& rules, const LevelRules& level, const Maze& maze,
                           GameState& state, int index) {
  Ghost& ghost = state.ghosts[index];
  if (ghost.state != GhostState::roaming) return 0;
  if (cell_under(maze, ghost.position).near_tunnel) [[unlikely]] {
    return move_ghost_twice(rules, level, maze, state, index);
  }

  const int speed = open_speed(state, index);
  const unsigned pace = ghost.pace[speed];
  ghost.pace[speed] = static_cast<std::uint8_t>((pace + 2) % pattern_length);
  const auto two_bits = static_cast<int>(
      std::rotl(level.ghost_speed[speed], static_cast<int>(pace)) >> (pattern_length - 2));
  int pixels = (two_bits + 1) / 2;

  // It turns as it leaves a centre, which is where it stands or, in a long stride, a pixel on.
  const Pixel last_left = word_step(ghost.position, ghost.direction, pixels / 2);
  PlanRequests request = 0;
  if (on_centre(ghost.position) || on_centre(last_left)) [[unlikely]] {
    if (pixels == 0) return 0;
    if (!on_centre(ghost.position)) {
      ghost.position = last_left;
      --pixels;
    }
    request = turn_ghost<Table::solo>(rules, maze, state, index);
  }
  ghost.position = word_step(ghost.position, ghost.direction, pixels);
  return request;
}

/// Both half-steps of a calm tick.
inline PlanRequests calm_steps(const Rules& rules, const LevelRules& level, const Maze& maze,
                               GameState& state) {
  move_pacman<Table::solo>(rules, level, maze, state, 0);
  if (state.release_test_due) test_releases(rules, maze, state);
  move_pacman<Table::solo>(rules, level, maze, state, 0);
  if (state.release_test_due) test_releases(rules, maze, state);
  PlanRequests requests = 0;
  each_ghost([&](int ghost) { requests |= stride(rules, level, maze, state, ghost); });
  if (state.fright_left > 0) state.fright_left -= 2;
  return requests;
}

}  // namespace pacman
