#include <algorithm>
#include <bit>

#include <pacman/fields.hpp>

namespace pacman {
namespace {

template <typename Value>
bool is_within_bounds(const Value& value, std::int64_t most = unbounded) {
  if constexpr (std::is_scalar_v<Value>) {
    return static_cast<std::int64_t>(value) <= most;
  } else {
    bool within = true;
    const auto check = [&](int, const auto& field, const auto&, std::int64_t bound) {
      within = within && is_within_bounds(field, bound);
    };
    for_each_field(value, check, most);
    return within;
  }
}

/// In a corridor, and not beyond its centre towards a wall.
bool is_in_corridor(const Maze& maze, Pixel position, Direction heading) {
  const Tile tile = tile_of(position);
  return maze.is_corridor(tile) &&
         (past_centre(position, heading) <= 0 || contains(maze.cell(tile).exits, heading));
}

bool is_valid(const Maze& maze, const Pacman& pacman) {
  const Tile tile = tile_of(pacman.position);
  return on_board(pacman) ? maze.is_corridor(tile) : maze.covers(tile);
}

bool is_valid(const Maze& maze, const Ghost& ghost) {
  if (ghost.frightened && is_eyes(ghost)) return false;
  if (ghost.state != GhostState::roaming && ghost.state != GhostState::eyes) {
    return maze.covers(tile_of(ghost.position));
  }
  // One off the centre line would never come to a centre, and so never turn.
  const Direction across = is_horizontal(ghost.direction) ? Direction::up : Direction::left;
  return past_centre(ghost.position, across) == 0 &&
         is_in_corridor(maze, ghost.position, ghost.direction);
}

bool seats_are_valid(const GameState& state) {
  const ModeInfo& mode = mode_info(state.mode);
  unsigned roles_taken = 0;
  for (int index = 0; index < max_seats; ++index) {
    const Seat& seat = state.seats[index];
    if (seat.occupant == Occupant::empty) continue;
    if (index >= mode.seats) return false;
    if (seat.occupant == Occupant::bot && bots_in_maze(state.mode, state.options, 1) == 0)
      return false;
    const unsigned role = 1U << static_cast<unsigned>(seat.role);
    const bool fits = mode.ghost_seats > 0 ? (roles_taken & role) == 0 : seat.role == Role::pacman;
    if (!fits) return false;
    roles_taken |= role;
  }
  for (int pacman = 0; pacman < max_pacmen; ++pacman) {
    if (on_board(state.pacmen[pacman]) && !seat_of_pacman(state, pacman)) return false;
  }
  return true;
}

bool dots_are_valid(const Maze& maze, const GameState& state) {
  const int whole_bytes = maze.dot_count() / 8;
  int count = 0;
  for (int index = 0; index < whole_bytes; ++index) count += std::popcount(state.dots[index]);
  if (whole_bytes == max_dots / 8) return count == state.dots_left;

  const std::uint8_t last = state.dots[whole_bytes];
  unsigned beyond = last >> (maze.dot_count() % 8);
  for (int index = whole_bytes + 1; index < max_dots / 8; ++index) beyond |= state.dots[index];
  return beyond == 0 && count + std::popcount(last) == state.dots_left;
}

}  // namespace

bool is_valid(const Maze& maze, const GameState& state) {
  const auto valid_actor = [&](const auto& actor) { return is_valid(maze, actor); };
  return is_within_bounds(state) && is_valid(state.options) && state.level >= 1 &&
         maze.covers(tile_of(state.events.ghost_place)) &&
         std::ranges::all_of(state.pacmen, valid_actor) &&
         std::ranges::all_of(state.ghosts, valid_actor) && seats_are_valid(state) &&
         dots_are_valid(maze, state);
}

}  // namespace pacman
