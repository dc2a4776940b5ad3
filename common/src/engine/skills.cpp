#include "engine/skills.hpp"

#include <pacman/view.hpp>

#include "engine/ghost_bot.hpp"
#include "engine/seat_bot.hpp"
#include "random.hpp"

namespace pacman::engine {
namespace {

struct Talent {
  Outlook outlook;
  Approach approach = Approach::direct;
  // The percentage of moments in which it presses nothing.
  int pacman_lapses = 0;
  int ghost_lapses = 0;
};

/// In the order of `Skill`.
constexpr std::array talents{
    Talent{.outlook = {.horizon = 2}, .pacman_lapses = 60, .ghost_lapses = 80},
    Talent{.outlook = {.horizon = 10, .detour = 8, .spare_fright = 60}, .ghost_lapses = 60},
    Talent{.outlook = {.horizon = 9,
                       .detour = 24,
                       .spare_fright = 10,
                       .spare_power = 180,
                       .bait = 8,
                       .reads_headings = true},
           .approach = Approach::flanking},
};

constexpr int moment_ticks = ticks_per_second / 3;
constexpr int patrol_ticks = 5 * ticks_per_second;

/// A number below `limit` that is a seat's own, and stays the same for `ticks`.
int fancy(const GameState& state, int seat, int ticks, int limit) {
  std::uint32_t generator = state.seed + state.tick / ticks * max_seats + seat;
  return draw(generator, limit);
}

/// Pac-Man if it can see him, or else some dot that he has yet to eat.
Tile quarry(const Maze& maze, const GameState& state, int seat, int ghost) {
  const Pixel pacman = state.pacmen[0].position;
  if (state.dots_left == 0 || ghost_sees(state, ghost, pacman)) return tile_of(pacman);
  int dot = fancy(state, seat, patrol_ticks, maze.dot_count());
  while (!has_dot(state, dot)) dot = (dot + 1) % maze.dot_count();
  return maze.dots()[dot].tile;
}

/// Of the first four seats. The fifth goes with the first.
int whose_go(const GameState& state) {
  const unsigned clock = mode_info(state.mode).has_rounds ? state.time_left : state.tick;
  return in_turn(state, clock, max_pacmen);
}

}  // namespace

Direction skilled_turn(const Rules& rules, const Maze& maze, const GameState& state, int seat,
                       Skill skill) {
  const Talent& talent = talents[static_cast<std::size_t>(skill)];
  if (seat % max_pacmen != whose_go(state)) return Direction::none;
  const auto pacman = pacman_of_seat(state, seat);
  const int lapses = pacman ? talent.pacman_lapses : talent.ghost_lapses;
  if (lapses > 0 && fancy(state, seat, moment_ticks, 100) < lapses) return Direction::none;

  if (pacman && is_alive(state.pacmen[*pacman])) {
    return seat_bot_turn(rules, maze, state, *pacman, talent.outlook);
  }
  const auto ghost = ghost_of_seat(state, seat);
  if (!ghost || state.ghosts[*ghost].state != GhostState::roaming) return Direction::none;
  return ghost_bot_turn(maze, state, *ghost, quarry(maze, state, seat, *ghost), talent.approach);
}

void steer_bots(Game& game) {
  GameState& state = game.state;
  for (int seat = whose_go(state); seat < max_seats; seat += max_pacmen) {
    if (state.seats[seat].occupant != Occupant::bot) continue;
    const Direction turn = skilled_turn(game.rules, game.maze, state, seat, state.options.skill);
    if (turn != Direction::none) state.seats[seat].turn = turn;
  }
}

}  // namespace pacman::engine
