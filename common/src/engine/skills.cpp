#include "engine/skills.hpp"

#include <pacman/view.hpp>

#include "engine/ghost_bot.hpp"
#include "engine/seat_bot.hpp"
#include "random.hpp"

namespace pacman::engine {
namespace {

constexpr int moment_ticks = ticks_per_second / 3;
constexpr int patrol_ticks = 5 * ticks_per_second;

/// A random number below `limit` that is a seat's own, and stays the same for `ticks`.
int steady_draw(const GameState& state, int seat, int ticks, int limit) {
  std::uint32_t generator = state.seed + state.tick / ticks * max_seats + seat;
  return draw(generator, limit);
}

/// Pac-Man if it can see him, or else some dot that he has yet to eat.
Tile quarry(const Maze& maze, const GameState& state, int seat, int ghost) {
  const Pixel pacman = state.pacmen[0].position;
  if (state.dots_left == 0 || ghost_sees(state, ghost, pacman)) return tile_of(pacman);
  int dot = steady_draw(state, seat, patrol_ticks, maze.dot_count());
  while (!has_dot(state, dot)) dot = (dot + 1) % maze.dot_count();
  return maze.dots()[dot].tile;
}

}  // namespace

int thinking_seat(const GameState& state) {
  return in_turn(state, mode_info(state.mode).hooks->bot_clock(state), max_pacmen);
}

Direction skilled_turn(const Rules& rules, const Maze& maze, const GameState& state, int seat,
                       const Talent& talent) {
  const auto pacman = pacman_of_seat(state, seat);
  const int lapses = pacman ? talent.pacman_lapses : talent.ghost_lapses;
  if (lapses > 0 && steady_draw(state, seat, moment_ticks, 100) < lapses) return Direction::none;

  if (pacman && is_alive(state.pacmen[*pacman])) {
    return seat_bot_turn(rules, maze, state, *pacman, talent.outlook);
  }
  const auto ghost = ghost_of_seat(state, seat);
  if (!ghost || state.ghosts[*ghost].state != GhostState::roaming) return Direction::none;
  return ghost_bot_turn(maze, state, *ghost, quarry(maze, state, seat, *ghost), talent.approach);
}

void steer_bots(Game& game) {
  GameState& state = game.state;
  for (int seat = thinking_seat(state); seat < max_seats; seat += max_pacmen) {
    if (state.seats[seat].occupant != Occupant::bot) continue;
    const Talent& talent = game.rules.talents[static_cast<std::size_t>(state.options.skill)];
    const Direction turn = skilled_turn(game.rules, game.maze, state, seat, talent);
    if (turn != Direction::none) state.seats[seat].turn = turn;
  }
}

}  // namespace pacman::engine
