#pragma once

// One half-step of each kind of actor. In a header so that it compiles into the tick's own loop.

#include <bit>

#include <pacman/state.hpp>

#include "engine/ghost_choice.hpp"
#include "engine/house.hpp"
#include "engine/meals.hpp"
#include "engine/royale.hpp"
#include "engine/seats.hpp"

namespace pacman {

/// A bit for each ghost that has left a centre this tick, and so needs its next plan.
using PlanRequests = unsigned;

/// Takes the next bit of a speed pattern.
inline bool takes_step(Pattern pattern, std::uint8_t& pace) {
  const unsigned place = pace;
  pace = static_cast<std::uint8_t>((place + 1) % pattern_length);
  return (pattern << place >> (pattern_length - 1)) != 0;
}

// Both coordinates at once, since these are tested a dozen times a tick.
inline constexpr auto within_tile = std::bit_cast<std::uint32_t>(Pixel{7, 7});
constexpr std::uint32_t bits_of(Pixel point) { return std::bit_cast<std::uint32_t>(point); }
constexpr bool on_centre(Pixel point) {
  return (bits_of(point) & within_tile) == bits_of(tile_centre);
}
constexpr bool same_tile(Pixel a, Pixel b) {
  return ((bits_of(a) ^ bits_of(b)) & ~within_tile) == 0;
}

/// One pixel on, coming round again at the far end of a tunnel.
inline Pixel stepped(const Maze& maze, Pixel from, Direction way) {
  Pixel next = moved(from, way);
  const int along = next.x + hidden_tiles * tile_size;
  if (static_cast<unsigned>(along) >= static_cast<unsigned>(maze.wrap_width())) [[unlikely]] {
    next = moved(next, opposite(way), maze.wrap_width());
  }
  return next;
}

/// After a turn off centre, each step also goes a pixel towards the corridor's centre line.
inline Pixel cut_corner(Pixel point, Direction way) {
  const Direction across = is_horizontal(way) ? Direction::down : Direction::right;
  const int off_line = past_centre(point, across);
  return off_line == 0 ? point : moved(point, across, off_line > 0 ? -1 : 1);
}

inline void move_pacman(const Rules& rules, const LevelRules& level, const Maze& maze,
                        GameState& state, int index) {
  Pacman& pacman = state.pacmen[index];
  if (pacman.pause > 0) {
    --pacman.pause;
    return;
  }
  const int speed = state.fright_left > 0 ? 1 : 0;
  if (!takes_step(level.pacman_speed[speed], pacman.pace[speed])) return;

  const Pixel from = pacman.position;
  const DirectionSet exits = maze.cell(tile_of(from)).exits;
  const Direction turn = state.seats[seat_steering(state, index)].turn;
  if (pacman.recoil > 0) {
    --pacman.recoil;
  } else if (contains(exits, turn) && (rules.cornering || on_centre(from))) {
    pacman.direction = turn;
  }
  const Direction way = pacman.direction;
  if (!contains(exits, way) && past_centre(from, way) >= 0) return;

  const Pixel next = cut_corner(stepped(maze, from, way), way);
  if (state.mode == Mode::royale && bounces(maze, state, index, next)) return;
  pacman.position = next;
  if (same_tile(from, next)) return;

  const Cell& cell = maze.cell(tile_of(next));
  if (has_dot(state, cell.dot)) eat_dot(rules, maze, state, index, cell);
  if (state.fruit_left > 0 && same_tile(next, maze.fruit_place())) eat_fruit(rules, state, index);
}

/// A person's ghost takes the buffered turn or goes straight on, but never stops or turns back.
inline Direction steered_way(const Ghost& ghost, Direction turn, DirectionSet exits) {
  const DirectionSet ways = ways_on(exits, ghost.direction);
  if (contains(ways, turn)) return turn;
  return contains(ways, ghost.direction) ? ghost.direction : Direction::none;
}

inline PlanRequests turn_ghost(const Rules& rules, const Maze& maze, GameState& state, int index) {
  Ghost& ghost = state.ghosts[index];
  const Tile tile = tile_of(ghost.position);
  const DirectionSet exits = maze.cell(tile).exits;
  const auto seat = is_eyes(ghost) ? std::nullopt : steering_seat(state, index);
  Direction way = seat ? steered_way(ghost, state.seats[*seat].turn, exits)
                       : committed_way(rules, ghost, exits);
  if (way == Direction::none) way = choose_way(rules, maze, state, index, tile);
  ghost.direction = ghost.plan = way;
  ghost.must_reverse = false;
  return rules.ghosts_plan_ahead && !seat ? 1U << index : 0;
}

inline PlanRequests step_ghost(const Rules& rules, const Maze& maze, GameState& state, int index) {
  Ghost& ghost = state.ghosts[index];
  const PlanRequests request =
      on_centre(ghost.position) ? turn_ghost(rules, maze, state, index) : 0;
  ghost.position = stepped(maze, ghost.position, ghost.direction);
  return request;
}

inline PlanRequests move_ghost(const Rules& rules, const LevelRules& level, const Maze& maze,
                               GameState& state, int index) {
  constexpr int frightened_speed = 3;
  constexpr int tunnel_speed = 4;
  Ghost& ghost = state.ghosts[index];
  if (ghost.state != GhostState::roaming) return 0;
  const int speed = maze.cell(tile_of(ghost.position)).slow ? tunnel_speed
                    : ghost.frightened                      ? frightened_speed
                    : index == blinky                       ? state.elroy
                                                            : 0;
  if (!takes_step(level.ghost_speed[speed], ghost.pace[speed])) return 0;
  return step_ghost(rules, maze, state, index);
}

/// Eyes move on every half-step.
inline PlanRequests move_eyes(const Rules& rules, const Maze& maze, GameState& state, int index) {
  Ghost& ghost = state.ghosts[index];
  if (ghost.state == GhostState::entering) {
    move_entering(rules, maze, state, index);
    return 0;
  }
  const PlanRequests request = step_ghost(rules, maze, state, index);
  if (ghost.position != maze.house().exit) return request;
  ghost.state = GhostState::entering;
  return 0;
}

}  // namespace pacman
