#pragma once

// Which actor a seat plays, and where that actor has its next choice to make.

#include <bit>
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

/// Stands in for a ghost that is out of sight. In a `vector` it is all zeros.
inline constexpr Ghost unseen_ghost{.position = pixel_at(-hidden_tiles * tile_size, 0),
                                    .direction = Direction::none};
constexpr bool is_seen(const Ghost& ghost) { return ghost.direction != Direction::none; }

void for_each_spike(const GameState& state, auto visit) {
  if (state.mode != Mode::knockout) return;
  for (const Spike& spike : state.trouble.spikes) {
    if (spike.age > 0) visit(spike);
  }
}

struct Viewpoint {
  Tile tile;
  Direction heading = Direction::none;
  DirectionSet open_ways = 0;  ///< Empty for an actor that cannot be steered.
  /// For each open way, how many tiles ahead it opens.
  std::array<int, all_directions.size()> tiles_ahead{};
};

/// Adds the side turns that the actor could come to within so many ticks.
inline void look_ahead(Viewpoint& view, const Maze& maze, Pixel position, int ticks) {
  // Nobody goes faster than four pixels in three ticks.
  const int reach = (4 * ticks + 2) / 3;
  const DirectionSet sideways = is_horizontal(view.heading)
                                    ? only(Direction::up) | only(Direction::down)
                                    : only(Direction::left) | only(Direction::right);
  int to_next = tile_size / 2 - past_centre(position, view.heading) +
                (view.tile != tile_of(position) ? tile_size : 0);
  Tile tile = view.tile;
  for (std::uint8_t ahead = 1; to_next <= reach && contains(maze.cell(tile).exits, view.heading);
       ++ahead, to_next += tile_size) {
    tile = maze.neighbour(tile, view.heading);
    for (unsigned fresh = maze.cell(tile).exits & sideways & ~view.open_ways; fresh != 0;
         fresh &= fresh - 1)
      view.tiles_ahead[std::countr_zero(fresh)] = ahead;
    view.open_ways |= static_cast<DirectionSet>(maze.cell(tile).exits & sideways);
  }
}

/// For a turn that is held for `ticks`.
inline Viewpoint viewpoint_of(const Rules& rules, const Maze& maze, OwnActor own, int ticks) {
  Viewpoint view;
  if (own.pacman != nullptr) {
    view.tile = engine::turning_tile(rules, maze, *own.pacman);
    view.heading = own.pacman->direction;
    view.open_ways = maze.cell(view.tile).exits;
    look_ahead(view, maze, own.pacman->position, ticks);
  } else if (own.ghost != nullptr && own.ghost->state == GhostState::roaming) {
    view.tile = next_centre(maze, *own.ghost);
    view.heading = own.ghost->direction;
    view.open_ways = ways_on(maze.cell(view.tile).exits, view.heading);
    look_ahead(view, maze, own.ghost->position, ticks);
  }
  return view;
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
/// In the last two seconds of fright.
inline bool is_recovering(const GameState& state) {
  return state.fright_left <= 2 * 2 * ticks_per_second;
}
inline float power_of(const Pacman& pacman) {
  return pacman.state == PacmanState::powered ? power_in(pacman.ticks_left) : 0;
}

}  // namespace pacman::agents
