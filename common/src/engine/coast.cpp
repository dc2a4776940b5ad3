#include "engine/coast.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/movement.hpp"

namespace pacman {
namespace {

/// How far a tile goes on past its centre, for each direction.
constexpr std::array pixels_beyond_centre{4, 3, 3, 4};

int city_blocks(Pixel a, Pixel b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

/// Moves an actor straight on for some half-steps, but no further than `room` pixels.
void glide(auto& actor, const Speed& speed, std::uint8_t& pace, int half_steps, int room) {
  const int pixels = std::min(speed.pixels_in(pace, half_steps), room);
  actor.position = word_step(actor.position, actor.direction, pixels);
  pace = static_cast<std::uint8_t>(static_cast<unsigned>(pace + half_steps) % pattern_length);
}

/// How far Pac-Man can go, and for how long, before he turns or enters another tile.
struct Leeway {
  int pixels = 0;
  int ticks = 0;
};

Leeway leeway(const Rules& rules, const LevelRules& level, const Maze& maze,
              const GameState& state) {
  const Pacman& pacman = state.pacmen[0];
  const Direction way = pacman.direction;
  const Direction turn = state.seats[0].turn;
  const DirectionSet exits = cell_under(maze, pacman.position).exits;
  const bool turning = contains(without(exits, way), turn);
  if ((turning && rules.cornering) || cut_corner(pacman.position, way) != pacman.position)
    return {};

  const int to_centre = -past_centre(pacman.position, way);
  if (!turning && !contains(exits, way)) return {std::max(to_centre, 0), pattern_length};
  const int beyond_centre = pixels_beyond_centre[static_cast<unsigned>(way)];
  const int pixels = turning && to_centre >= 0 ? to_centre : to_centre + beyond_centre;
  return {pixels,
          (pacman.pause + level.pacman_speed[0].half_steps_within(pacman.pace[0], pixels)) / 2};
}

int ticks_before_any_timer(const Rules& rules, const LevelRules& level, const GameState& state) {
  int ticks = state.wave_left == 0 ? pattern_length : state.wave_left - 1;
  if (rules.release_by_dots) return std::min(ticks, level.idle_ticks - state.idle_ticks - 1);
  for (const Ghost& ghost : state.ghosts) {
    if (ghost.state == GhostState::waiting) ticks = std::min(ticks, ghost.counter - 1);
  }
  return ticks;
}

/// Before any could reach Pac-Man's tile at a pixel each half-step, or come out of the house.
int ticks_before_any_ghost(const Maze& maze, const GameState& state) {
  const Pixel centre = centre_of(tile_of(state.pacmen[0].position));
  const int from_seam = centre.x + hidden_tiles * tile_size;
  int gap = std::min(from_seam, maze.wrap_width() - from_seam);
  int ticks = pattern_length;
  each_ghost([&](int index) {
    const Ghost& ghost = state.ghosts[index];
    gap = std::min(gap, city_blocks(ghost.position, centre));
    if (is_eyes(ghost) || ghost.frightened) ticks = 0;
    if (ghost.state == GhostState::leaving) {
      ticks = std::min(ticks, 2 * (city_blocks(ghost.position, maze.house().exit) - 1));
    }
  });
  return std::min(ticks, (gap - tile_size - 1) / 2);
}

/// Takes roaming ghosts forward one at a time.
class GhostRunner {
 public:
  GhostRunner(const Rules& rules, const LevelRules& level, const Maze& maze, GameState& state)
      : rules_(rules), level_(level), maze_(maze), state_(state) {}

  template <int index>
  void run_to(int half_step) {
    Ghost& ghost = state_.ghosts[index];
    if (ghost.state != GhostState::roaming) return;
    const int slot = index == blinky ? state_.elroy : 0;
    const Speed& speed = level_.ghost_speed[slot];
    int now = done_[index];
    while (now < half_step) {
      if (!cell_under(maze_, ghost.position).near_tunnel) {
        const int to_centre = -past_centre(ghost.position, ghost.direction) & (tile_size - 1);
        const int straight =
            std::min(speed.half_steps_within(ghost.pace[slot], to_centre), half_step - now);
        glide(ghost, speed, ghost.pace[slot], straight, to_centre);
        now += straight;
        if (now == half_step) break;
      }
      ++now;
      // Inky aims by where Blinky is when he chooses: now, or at the end of the tick if he plans.
      if constexpr (index == inky) run_to<blinky>(rules_.ghosts_plan_ahead ? now + now % 2 : now);
      if (move_ghost<Table::solo>(rules_, level_, maze_, state_, index) != 0) {
        make_plan(rules_, maze_, state_, index);
      }
    }
    done_[index] = now;
  }

 private:
  const Rules& rules_;
  const LevelRules& level_;
  const Maze& maze_;
  GameState& state_;
  std::array<int, ghost_count> done_{};  ///< Half-steps.
};

void count_down(std::uint16_t& timer, int ticks) {
  timer = static_cast<std::uint16_t>(std::max(timer - ticks, 0));
}

void run_timers(const Rules& rules, GameState& state, int ticks) {
  state.tick += ticks;
  count_down(state.wave_left, ticks);
  count_down(state.fruit_left, ticks);
  count_down(state.fruit_points_left, ticks);
  if (rules.release_by_dots) {
    state.idle_ticks = static_cast<std::uint8_t>(state.idle_ticks + ticks);
  } else {
    count_down_waits(state, ticks);
  }
}

}  // namespace

[[gnu::flatten]] int coast(const Rules& rules, const Maze& maze, GameState& state, int most) {
  Pacman& pacman = state.pacmen[0];
  if (pacman.state != PacmanState::alive || pacman.ticks_left > 0) return 0;
  if (state.fright_left > 0 || state.release_test_due || state.dots_left == 0) return 0;

  const LevelRules& level = rules.level(state.level);
  const Leeway own = leeway(rules, level, maze, state);
  if (own.ticks == 0) return 0;
  const int ticks =
      std::min({most, pattern_length / 2, own.ticks, ticks_before_any_timer(rules, level, state),
                ticks_before_any_ghost(maze, state)});
  if (ticks <= 0) return 0;

  const int half_steps = 2 * ticks;
  const int standing = std::min<int>(pacman.pause, half_steps);
  pacman.pause = static_cast<std::uint8_t>(pacman.pause - standing);
  glide(pacman, level.pacman_speed[0], pacman.pace[0], half_steps - standing, own.pixels);

  GhostRunner ghosts(rules, level, maze, state);
  ghosts.run_to<inky>(half_steps);
  ghosts.run_to<blinky>(half_steps);
  ghosts.run_to<pinky>(half_steps);
  ghosts.run_to<clyde>(half_steps);

  const int beats = ticks + (state.house_beat ? 1 : 0);
  move_in_house(maze.house(), state, beats / 2);
  state.house_beat = beats % 2 == 1;
  run_timers(rules, state, ticks);
  return ticks;
}

}  // namespace pacman
