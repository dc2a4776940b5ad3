#include <algorithm>
#include <bit>

#include <pacman/names.hpp>
#include <pacman/state.hpp>

namespace pacman {
namespace {

constexpr bool is_pace(std::uint8_t pace) { return pace < pattern_length; }

/// In a corridor, and not beyond its centre towards a wall.
bool is_in_corridor(const Maze& maze, Pixel position, Direction heading) {
  const Tile tile = tile_of(position);
  return maze.is_corridor(tile) &&
         (past_centre(position, heading) <= 0 || contains(maze.cell(tile).exits, heading));
}

bool is_valid(const Maze& maze, const Pacman& pacman) {
  if (pacman.direction >= Direction::none || !is_known(pacman.state)) return false;
  if (!std::ranges::all_of(pacman.pace, is_pace)) return false;
  const Tile tile = tile_of(pacman.position);
  return on_board(pacman) ? maze.is_corridor(tile) : maze.covers(tile);
}

bool is_valid(const Maze& maze, const Ghost& ghost) {
  if (ghost.direction >= Direction::none || ghost.plan >= Direction::none) return false;
  if (!is_known(ghost.state) || !std::ranges::all_of(ghost.pace, is_pace)) return false;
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
    if (!is_known(seat.occupant) || !is_known(seat.role)) return false;
    if (seat.turn >= Direction::none) return false;
    if (seat.occupant == Occupant::empty) continue;
    if (index >= mode.seats) return false;
    if (seat.occupant == Occupant::bot && bot_count(state.mode, state.options, 1) == 0)
      return false;
    const unsigned role = 1U << static_cast<unsigned>(seat.role);
    const bool fits =
        mode.people_play_ghosts ? (roles_taken & role) == 0 : seat.role == Role::pacman;
    if (!fits) return false;
    roles_taken |= role;
  }
  for (int pacman = 0; pacman < max_pacmen; ++pacman) {
    if (on_board(state.pacmen[pacman]) && !seat_of_pacman(state, pacman)) return false;
  }
  return state.victor <= no_seat;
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
  return is_known(state.mode) && is_known(state.phase) && is_valid(state.options) &&
         state.level >= 1 && state.wave < std::tuple_size_v<decltype(LevelRules::waves)> &&
         state.ghosts_eaten < ghost_count && state.elroy <= 2 &&
         state.events.eaten_ghost < ghost_count && maze.covers(tile_of(state.events.ghost_place)) &&
         std::ranges::all_of(state.pacmen, valid_actor) &&
         std::ranges::all_of(state.ghosts, valid_actor) && seats_are_valid(state) &&
         dots_are_valid(maze, state);
}

}  // namespace pacman
