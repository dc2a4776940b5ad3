#pragma once

// One half-step of each kind of actor. In a header so that it compiles into the tick's own loop.

#include <bit>

#include <pacman/state.hpp>

#include "engine/ghost_choice.hpp"
#include "engine/house.hpp"
#include "engine/meals.hpp"
#include "engine/royale.hpp"
#include "engine/seats.hpp"
#include "engine/words.hpp"

namespace pacman {

/// A bit for each ghost that has left a centre this tick, and so needs its next plan.
using PlanRequests = unsigned;

/// Most ticks are of one player in coop. Compiled apart, they skip all that the rest need.
enum class Table { solo, any };

/// Takes the next bit of a speed pattern.
inline bool takes_step(const Speed& speed, std::uint8_t& pace) {
  const unsigned place = pace;
  pace = static_cast<std::uint8_t>((place + 1) % pattern_length);
  return speed.steps_at(place);
}

[[gnu::cold, gnu::noinline]] inline Pixel stepped_in_tunnel(const Maze& maze, Pixel from,
                                                            Direction way) {
  const Pixel next = moved(from, way);
  return maze.covers(tile_of(next)) ? next : moved(next, opposite(way), maze.wrap_width());
}

/// One pixel on, coming round again at the far end of a tunnel.
inline Pixel stepped(const Maze& maze, Pixel from, Direction way) {
  const std::uint32_t next = bits_of(from) + word_steps[static_cast<unsigned>(way)];
  const bool in_picture = static_cast<std::uint16_t>(next - 1) < maze.width() * tile_size;
  return in_picture ? std::bit_cast<Pixel>(next) : stepped_in_tunnel(maze, from, way);
}

/// After a turn off centre, each step also goes a pixel towards the corridor's centre line.
inline Pixel cut_corner(Pixel point, Direction way) {
  constexpr std::array across{bits_of({7, 0}), bits_of({0, 7})};
  const std::uint32_t axis = across[is_horizontal(way) ? 1 : 0];
  const std::uint32_t at = bits_of(point) & axis;
  const std::uint32_t line = bits_of(tile_centre) & axis;
  if (at == line) return point;
  const std::uint32_t pixel = bits_of({1, 1}) & axis;
  return std::bit_cast<Pixel>(at < line ? bits_of(point) + pixel : bits_of(point) - pixel);
}

template <Table table>
void move_pacman(const Rules& rules, const LevelRules& level, const Maze& maze, GameState& state,
                 int index) {
  constexpr bool solo = table == Table::solo;
  Pacman& pacman = state.pacmen[index];
  if (pacman.pause > 0) {
    --pacman.pause;
    return;
  }
  const bool royale = !solo && state.mode == Mode::royale;
  const bool fast = royale ? pacman.state == PacmanState::powered : state.fright_left > 0;
  const Speed& speed = royale && fast ? level.powered_speed : level.pacman_speed[fast];
  if (!takes_step(speed, pacman.pace[fast])) return;

  const Pixel from = pacman.position;
  const DirectionSet exits = cell_under(maze, from).exits;
  const Direction turn = state.seats[solo ? 0 : seat_steering(state, index)].turn;
  if (royale && pacman.recoil > 0) {
    --pacman.recoil;
  } else if (contains(without(exits, pacman.direction), turn) &&
             (rules.cornering || on_centre(from))) {
    pacman.direction = turn;
  }
  const Direction way = pacman.direction;
  if (!contains(exits, way) && (on_centre(from) || past_centre(from, way) >= 0)) return;

  const Pixel next = cut_corner(stepped(maze, from, way), way);
  if (royale && bounces(maze, state, index, next)) return;
  pacman.position = next;
  if (same_tile(from, next)) return;

  const Cell& cell = cell_under(maze, next);
  if (has_dot(state, cell.dot)) eat_dot(rules, maze, state, index, cell);
  if (state.fruit_left > 0 && same_tile(next, maze.fruit_place())) eat_fruit(rules, state, index);
}

/// A person's ghost takes the buffered turn or goes straight on, but never stops or turns back.
inline Direction steered_way(const Ghost& ghost, Direction turn, DirectionSet exits) {
  const DirectionSet ways = ways_on(exits, ghost.direction);
  if (contains(ways, turn)) return turn;
  return contains(ways, ghost.direction) ? ghost.direction : Direction::none;
}

template <Table table>
PlanRequests turn_ghost(const Rules& rules, const Maze& maze, GameState& state, int index) {
  Ghost& ghost = state.ghosts[index];
  const Tile tile = tile_of(ghost.position);
  const DirectionSet exits = maze.cell(tile).exits;
  const auto seat =
      table == Table::solo || is_eyes(ghost) ? std::nullopt : steering_seat(state, index);
  Direction way = seat ? steered_way(ghost, state.seats[*seat].turn, exits)
                       : committed_way(rules, ghost, exits);
  if (way == Direction::none) way = choose_way(rules, maze, state, index, tile);
  ghost.direction = ghost.plan = way;
  ghost.must_reverse = false;
  return rules.ghosts_plan_ahead && !seat ? 1U << index : 0;
}

template <Table table>
PlanRequests step_ghost(const Rules& rules, const Maze& maze, GameState& state, int index) {
  Ghost& ghost = state.ghosts[index];
  const PlanRequests request =
      on_centre(ghost.position) ? turn_ghost<table>(rules, maze, state, index) : 0;
  ghost.position = stepped(maze, ghost.position, ghost.direction);
  return request;
}

template <Table table>
PlanRequests move_ghost(const Rules& rules, const LevelRules& level, const Maze& maze,
                        GameState& state, int index) {
  Ghost& ghost = state.ghosts[index];
  if (ghost.state != GhostState::roaming) return 0;
  constexpr int frightened_speed = 3;
  constexpr int tunnel_speed = 4;
  const int speed = cell_under(maze, ghost.position).slow ? tunnel_speed
                    : ghost.frightened                    ? frightened_speed
                    : index == blinky                     ? state.elroy
                                                          : 0;
  if (!takes_step(level.ghost_speed[speed], ghost.pace[speed])) return 0;
  return step_ghost<table>(rules, maze, state, index);
}

/// Chooses the way from the next tile's centre. The plan stands even if the target moves.
inline void make_plan(const Rules& rules, const Maze& maze, GameState& state, int index) {
  Ghost& ghost = state.ghosts[index];
  const Tile ahead = maze.neighbour(tile_of(ghost.position), ghost.direction);
  ghost.plan = choose_way(rules, maze, state, index, ahead);
}

/// Eyes move on every half-step.
[[gnu::noinline]] inline PlanRequests move_eyes(const Rules& rules, const Maze& maze,
                                                GameState& state, int index) {
  Ghost& ghost = state.ghosts[index];
  if (ghost.state == GhostState::entering) {
    move_entering(rules, maze, state, index);
    return 0;
  }
  const PlanRequests request = step_ghost<Table::any>(rules, maze, state, index);
  if (ghost.position != maze.house().exit) return request;
  ghost.state = GhostState::entering;
  return 0;
}

}  // namespace pacman
