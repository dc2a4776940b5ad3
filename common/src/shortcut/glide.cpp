#include "shortcut/glide.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "engine/clocks.hpp"
#include "engine/ghosts.hpp"
#include "engine/pacmen.hpp"

namespace pacman::shortcut {
namespace {

using engine::Game;

/// The tables of a Speed reach this far.
constexpr int longest_glide = pattern_length / 2;

/// Whether the steps of a tick that a glide leaves out would do nothing. Blinky must be out of the
/// house, where he would move only after Inky had aimed by him.
bool is_calm(const GameState& state) {
  const Pacman& pacman = state.pacmen[0];
  return pacman.state == PacmanState::alive && pacman.ticks_left == 0 && state.dots_left > 0 &&
         !state.release_test_due && state.ghosts[blinky].state == GhostState::roaming &&
         std::ranges::none_of(state.ghosts, is_eyes);
}

int city_blocks(Pixel a, Pixel b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

/// Before any ghost could reach Pac-Man's tile, at a pixel each half-step, or get out of the house,
/// at a pixel every second tick.
int ticks_before_any_ghost(const Maze& maze, const GameState& state) {
  const Pixel centre = centre_of(tile_of(state.pacmen[0].position));
  const int from_seam = centre.x + hidden_tiles * tile_size;
  int gap = std::min(from_seam, maze.wrap_width() - from_seam);
  int ticks = longest_glide;
  for (const Ghost& ghost : state.ghosts) {
    gap = std::min(gap, city_blocks(ghost.position, centre));
    if (ghost.state != GhostState::leaving) continue;
    ticks = std::min(ticks, 2 * (city_blocks(ghost.position, maze.house().exit) - 1));
  }
  return std::min(ticks, (gap - tile_size - 1) / 2);
}

/// Moves an actor straight on for some half-steps, but no further than `room` pixels.
void slide(auto& actor, const Speed& speed, std::uint8_t& pace, int half_steps, int room) {
  const int pixels = std::min(speed.pixels_in(pace, half_steps), room);
  actor.position = moved(actor.position, actor.direction, pixels);
  pace = static_cast<std::uint8_t>(static_cast<unsigned>(pace + half_steps) % pattern_length);
}

/// How far Pac-Man can go, and for how long, before he turns or enters another tile.
struct Leeway {
  int pixels = 0;
  int ticks = 0;
};

Leeway pacman_leeway(const Game& game) {
  constexpr std::array pixels_beyond_centre{4, 3, 3, 4};  // For each direction.
  const Pacman& pacman = game.state.pacmen[0];
  const bool turning = engine::is_open_turn(game.maze, pacman, game.state.seats[0].turn);
  if ((turning && game.rules.cornering) || engine::is_cornering(pacman)) return {};

  const int to_centre = -past_centre(pacman.position, pacman.direction);
  const bool wall_ahead = !contains(game.maze.cell_under(pacman.position).exits, pacman.direction);
  if (wall_ahead && !turning) return {std::max(to_centre, 0), longest_glide};

  const int to_edge = to_centre + pixels_beyond_centre[static_cast<unsigned>(pacman.direction)];
  const int pixels = turning && to_centre >= 0 ? to_centre : to_edge;
  const int gait = engine::pacman_gait(game.state);
  const int moving = game.level->pacman_speed[gait].half_steps_within(pacman.pace[gait], pixels);
  return {pixels, (pacman.pause + moving) / 2};
}

void slide_pacman(Game& game, int ticks, int room) {
  Pacman& pacman = game.state.pacmen[0];
  const int standing = std::min<int>(pacman.pause, 2 * ticks);
  pacman.pause = static_cast<std::uint8_t>(pacman.pause - standing);
  const int gait = engine::pacman_gait(game.state);
  slide(pacman, game.level->pacman_speed[gait], pacman.pace[gait], 2 * ticks - standing, room);
}

/// Takes the roaming ghosts forward. Each slides to the next moment at which it might choose a way,
/// and there the engine moves it. Those moments are taken in the order in which ticks would come to
/// them, since frightened ghosts share their dice. Times are in half-steps.
class GhostRunner {
 public:
  GhostRunner(Game& game, int half_steps)
      : game_(game), end_(half_steps), moment_(game.rules.ghosts_plan_ahead ? 2 : 1) {}

  void run() {
    for (int ghost = 0; ghost < ghost_count; ++ghost) due_[ghost] = next_choice(ghost);
    for (int ghost = soonest(); due_[ghost] < end_; ghost = soonest()) {
      const int now = due_[ghost];
      slide_to(ghost, now);
      if (ghost == inky) slide_to(blinky, now + moment_);  // He aims by where Blinky is.
      for (int step = 0; step < moment_; ++step) engine::move_ghost(game_, ghost);
      engine::plan_turn(game_, ghost);
      done_[ghost] = now + moment_;
      due_[ghost] = next_choice(ghost);
    }
    for (int ghost = 0; ghost < ghost_count; ++ghost) {
      if (game_.state.ghosts[ghost].state == GhostState::roaming) slide_to(ghost, end_);
    }
  }

 private:
  /// Of two that are due together, the first in GameState::ghosts.
  int soonest() const {
    unsigned first = UINT_MAX;
    for (unsigned ghost = 0; ghost < ghost_count; ++ghost) {
      first = std::min(first, due_[ghost] * ghost_count + ghost);
    }
    return static_cast<int>(first % ghost_count);
  }

  int next_choice(int index) {
    const Ghost& ghost = game_.state.ghosts[index];
    if (ghost.state != GhostState::roaming) return done_[index] = end_;
    // There its speed or its place can change between two centres.
    if (game_.maze.cell_under(ghost.position).near_tunnel) return done_[index];
    const int gait = gaits_[index] = engine::ghost_gait(game_, index);
    const int to_centre = -past_centre(ghost.position, ghost.direction) & (tile_size - 1);
    const int straight =
        game_.level->ghost_speed[gait].half_steps_within(ghost.pace[gait], to_centre);
    return done_[index] + (straight & -moment_);
  }

  void slide_to(int index, int time) {
    const int half_steps = std::max(time - done_[index], 0);
    Ghost& ghost = game_.state.ghosts[index];
    const int gait = gaits_[index];
    slide(ghost, game_.level->ghost_speed[gait], ghost.pace[gait], half_steps, tile_size);
    done_[index] += half_steps;
  }

  Game& game_;
  int end_;
  int moment_;  ///< Ghosts that plan ahead choose once a tick, and others in each half-step.
  std::array<int, ghost_count> done_{};
  std::array<int, ghost_count> due_{};
  std::array<int, ghost_count> gaits_{};
};

}  // namespace

bool can_glide(const Game& game) {
  const bool known_rules = &game.rules == &rules_for(game.rules.set);
  return known_rules && game.state.mode == Mode::coop &&
         engine::acting_order(game.state).size() == 1;
}

void glide(Game& game, std::uint32_t most) {
  GameState& state = game.state;
  if (most < 2 || !is_calm(state)) return;
  const Leeway leeway = pacman_leeway(game);
  if (leeway.ticks == 0) return;
  const int ticks =
      std::min({static_cast<int>(std::min<std::uint32_t>(most, longest_glide)), leeway.ticks,
                engine::ticks_before_any_alarm(game), ticks_before_any_ghost(game.maze, state)});
  if (ticks <= 0) return;

  slide_pacman(game, ticks, leeway.pixels);
  GhostRunner(game, 2 * ticks).run();
  engine::run_clocks(game, ticks);
  state.tick += ticks;
  engine::count_down(state.fright_left, 2 * ticks);
}

}  // namespace pacman::shortcut
