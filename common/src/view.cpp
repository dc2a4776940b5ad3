#include <pacman/view.hpp>

#include <algorithm>

#include <pacman/summary.hpp>

#include "engine/ghost_choice.hpp"
#include "steering.hpp"

namespace pacman {
namespace {

int ticks_into_clearing(const GameState& state) {
  return state.phase == Phase::cleared ? duration::cleared - state.phase_left : -1;
}

}  // namespace

bool is_opening(const GameState& state) {
  return state.phase == Phase::ready && state.phase_left > duration::ready;
}

bool shows_ghost(const GameState& state, int ghost) {
  switch (state.phase) {
    case Phase::ready: return !is_opening(state);
    case Phase::playing: return true;
    case Phase::frozen: return ghost != state.events.eaten_ghost;
    case Phase::dying: return duration::death - state.phase_left < duration::death_still;
    case Phase::cleared: return ticks_into_clearing(state) < duration::cleared_still;
    case Phase::over: break;
  }
  return false;
}

bool shows_pacman(const GameState& state, int pacman) {
  return on_board(state.pacmen[pacman]) && !is_opening(state) && !maze_is_blank(state) &&
         state.phase != Phase::frozen && state.phase != Phase::over &&
         death_progress(state, pacman) != duration::death_animation;
}

bool maze_is_white(const GameState& state) {
  const int flashing = ticks_into_clearing(state) - duration::cleared_still;
  return flashing >= 0 && flashing < duration::cleared_flashing && flashing / 12 % 2 == 0;
}

bool maze_is_blank(const GameState& state) {
  return ticks_into_clearing(state) >= duration::cleared_still + duration::cleared_flashing;
}

bool energizers_lit(const GameState& state) {
  return state.phase == Phase::ready || state.tick / 10 % 2 == 0;
}

int ghost_frame(const GameState& state) { return static_cast<int>(state.tick / 8 % 2); }

bool fright_is_white(const Rules& rules, const GameState& state) {
  constexpr int beat = 14;
  constexpr int warning = 128;
  if (state.fright_left == 0) return false;
  const int length = rules.level(state.level).fright_ticks;
  const int elapsed = length - (state.fright_left + 1) / 2;
  const int first_toggle = length < warning ? 0 : ((length - warning) / beat + 1) * beat;
  return elapsed >= first_toggle && (elapsed - first_toggle) / beat % 2 == 0;
}

std::optional<int> death_progress(const GameState& state, int pacman) {
  const Pacman& actor = state.pacmen[pacman];
  if (actor.state != PacmanState::dying) return std::nullopt;
  // The death that ends a royale round plays out over the still maze.
  const int left = state.phase == Phase::dying
                       ? state.phase_left
                       : actor.ticks_left - std::max(0, ticks_into_clearing(state));
  return std::clamp(duration::death_in_company - left, 0, duration::death_animation);
}

std::optional<Fruit> fruit_on_board(const Rules& rules, const GameState& state) {
  if (state.fruit_left == 0) return std::nullopt;
  return rules.level(state.level).fruit;
}

std::optional<int> fruit_points_shown(const Rules& rules, const GameState& state) {
  if (state.fruit_points_left == 0) return std::nullopt;
  return rules.level(state.level).fruit_points;
}

std::vector<Fruit> fruit_strip(const Rules& rules, const GameState& state) {
  std::vector<Fruit> strip;
  if (!rules.fruit) return strip;
  for (int level = std::max(1, state.level - 6); level <= state.level; ++level) {
    strip.push_back(rules.level(level).fruit);
  }
  return strip;
}

std::optional<Tile> ghost_target(const Rules& rules, const Maze& maze, const GameState& state,
                                 int ghost) {
  const Ghost& actor = state.ghosts[ghost];
  if (actor.state == GhostState::eyes) return tile_of(maze.house().exit);
  if (actor.state != GhostState::roaming || actor.frightened ||
      engine::seat_steering_ghost(state, ghost)) {
    return std::nullopt;
  }
  return engine::target_of(rules, maze, state, ghost, next_centre(maze, actor));
}

std::vector<Tile> ghost_path(const Rules& rules, const Maze& maze, const GameState& state,
                             int ghost, int max_tiles) {
  const auto target = ghost_target(rules, maze, state, ghost);
  if (!target) return {};
  const Ghost& actor = state.ghosts[ghost];
  std::vector<Tile> path{tile_of(actor.position)};
  Tile tile = next_centre(maze, actor);
  if (tile != path.back()) path.push_back(tile);

  Direction heading = actor.direction;
  Direction committed = engine::committed_way(rules, actor, maze.cell(tile).exits);
  while (tile != *target && std::ssize(path) < max_tiles) {
    heading = committed != Direction::none ? committed
              : is_eyes(actor)             ? maze.cell(tile).way_home(heading)
                               : nearest_way(engine::hunting_ways(rules, maze.cell(tile), heading),
                                             tile, *target);
    committed = Direction::none;
    tile = maze.neighbour(tile, heading);
    path.push_back(tile);
  }
  return path;
}

bool ghost_sees(const GameState& state, int ghost, Pixel point) {
  const int x = point.x - state.ghosts[ghost].position.x;
  const int y = point.y - state.ghosts[ghost].position.y;
  return state.options.sight == Sight::all ||
         x * x + y * y <= versus::sight_radius * versus::sight_radius;
}

std::uint32_t match_ticks(const GameState& state) {
  if (state.phase != Phase::over) return state.tick;
  const auto closing =
      static_cast<std::uint32_t>(std::max(0, duration::game_over - state.phase_left));
  return state.tick - std::min(state.tick, closing);
}

std::optional<int> round_winner(const GameState& state) {
  if (state.victor == no_seat || !summary_of(state).round) return std::nullopt;
  return state.victor;
}

}  // namespace pacman
