#include "engine/play.hpp"

#include <algorithm>
#include <bit>

#include "engine/coast.hpp"
#include "engine/movement.hpp"
#include "engine/sequences.hpp"
#include "engine/versus.hpp"

namespace pacman {
namespace {

template <Table table>
constexpr int pacmen_at = table == Table::solo ? 1 : max_pacmen;

template <Table table>
int pacman_in(const GameState& state, int place) {
  return table == Table::solo ? 0 : in_turn(state, place, max_pacmen);
}

bool level_is_cleared(const GameState& state) {
  return state.dots_left == 0 && state.mode != Mode::royale;
}

PlanRequests move_all_eyes(const Rules& rules, const Maze& maze, GameState& state) {
  PlanRequests requests = 0;
  each_ghost([&](int ghost) {
    if (!is_eyes(state.ghosts[ghost])) return;
    if (state.phase == Phase::frozen && ghost == state.events.eaten_ghost) return;
    requests |= move_eyes(rules, maze, state, ghost);
  });
  return requests;
}

/// Acts on the first ghost that shares a Pac-Man's tile. Two who swap tiles pass through.
void collide(const Rules& rules, const Maze& maze, GameState& state, int index,
             bool withhold_deaths) {
  const Pacman& pacman = state.pacmen[index];
  for (int ghost = clyde; ghost >= blinky; --ghost) {
    const Ghost& other = state.ghosts[ghost];
    if (!same_tile(pacman.position, other.position) || is_eyes(other)) [[likely]] {
      continue;
    }
    if (other.frightened) return eat_ghost(rules, maze, state, index, ghost);
    if (withhold_deaths || pacman.state == PacmanState::safe || level_is_cleared(state)) continue;
    if (state.mode == Mode::versus) credit_catch(rules, state, ghost);
    return kill_pacman(state, index);
  }
}

template <Table table>
PlanRequests half_step(const Rules& rules, const LevelRules& level, const Maze& maze,
                       GameState& state, bool withhold_deaths) {
  PlanRequests requests = move_all_eyes(rules, maze, state);
  for (int place = 0; place < pacmen_at<table> && state.phase == Phase::playing; ++place) {
    const int pacman = pacman_in<table>(state, place);
    if (is_alive(state.pacmen[pacman])) collide(rules, maze, state, pacman, withhold_deaths);
  }
  if (state.phase != Phase::playing) return requests;

  for (int place = 0; place < pacmen_at<table>; ++place) {
    const int pacman = pacman_in<table>(state, place);
    if (is_alive(state.pacmen[pacman])) move_pacman<table>(rules, level, maze, state, pacman);
  }
  if (table == Table::any && state.mode == Mode::royale && !withhold_deaths) {
    eat_rivals(rules, maze, state);
  }
  each_ghost([&](int ghost) { requests |= move_ghost<table>(rules, level, maze, state, ghost); });
  if (state.fright_left > 0 && --state.fright_left == 0) end_fright(state);
  if (state.release_test_due) test_releases(rules, maze, state);
  return requests;
}

void run_house_clocks(const Rules& rules, const LevelRules& level, const Maze& maze,
                      GameState& state) {
  if (!rules.release_by_dots) {
    count_down_waits(state, 1);
  } else if (++state.idle_ticks >= level.idle_ticks) {
    release_first_waiting(rules, maze, state);
  }
  if (state.house_beat) move_in_house(maze.house(), state, 1);
  state.house_beat = !state.house_beat;
}

void run_wave_clock(const Rules& rules, const LevelRules& level, GameState& state) {
  if (state.fright_left > 0 || state.wave_left == 0 || --state.wave_left > 0) return;
  state.wave = static_cast<std::uint8_t>((state.wave + 1) % level.waves.size());
  state.wave_left = level.waves[state.wave];
  signal_reversal(rules, state);
}

void run_fruit_clocks(GameState& state) {
  if (state.fruit_left > 0) --state.fruit_left;
  if (state.fruit_points_left > 0) --state.fruit_points_left;
}

bool is_abroad(const Ghost& ghost) {
  return ghost.state == GhostState::roaming || ghost.state == GhostState::eyes;
}

void make_plans(const Rules& rules, const Maze& maze, GameState& state, PlanRequests requests) {
  for (; requests != 0; requests &= requests - 1) {
    const int ghost = std::countr_zero(requests);
    if (is_abroad(state.ghosts[ghost])) make_plan(rules, maze, state, ghost);
  }
}

template <Table table>
void run_pacman_clocks(const Rules& rules, const Maze& maze, GameState& state) {
  for (int pacman = 0; pacman < pacmen_at<table> && state.phase == Phase::playing; ++pacman) {
    std::uint16_t& ticks_left = state.pacmen[pacman].ticks_left;
    if (ticks_left > 0 && --ticks_left == 0) expire_pacman_state(rules, maze, state, pacman);
  }
}

template <Table table>
[[gnu::flatten, gnu::noinline]] void tick(const Rules& rules, const Maze& maze, GameState& state,
                                          bool withhold_deaths) {
  if (level_is_cleared(state)) return enter(state, Phase::cleared, duration::cleared);
  const LevelRules& level = rules.level(state.level);
  PlanRequests requests = half_step<table>(rules, level, maze, state, withhold_deaths);
  requests |= half_step<table>(rules, level, maze, state, withhold_deaths);
  if (state.phase == Phase::playing) {
    run_house_clocks(rules, level, maze, state);
    run_wave_clock(rules, level, state);
  }
  run_fruit_clocks(state);
  make_plans(rules, maze, state, requests);
  run_pacman_clocks<table>(rules, maze, state);
}

bool is_solo(const GameState& state) {
  const auto& pacmen = state.pacmen;
  return state.mode == Mode::coop && !on_board(pacmen[1]) && !on_board(pacmen[2]) &&
         !on_board(pacmen[3]);
}

}  // namespace

[[gnu::noinline]] void play_tick(const Rules& rules, const Maze& maze, GameState& state,
                                 bool withhold_deaths) {
  ++state.tick;
  if (state.mode == Mode::royale) steer_bots(rules, maze, state);
  tick<Table::any>(rules, maze, state, withhold_deaths);
  if (state.phase == Phase::over) return;
  if (state.mode == Mode::versus) judge_versus(state);
  if (state.mode == Mode::royale) judge_round(maze, state);
}

void play_ticks(const Rules& rules, const Maze& maze, GameState& state, bool withhold_deaths,
                std::uint32_t until) {
  if (!is_solo(state)) return play_tick(rules, maze, state, withhold_deaths);
  if (const std::uint32_t left = until - state.tick; left > 1) {
    coast(rules, maze, state, static_cast<int>(std::min<std::uint32_t>(left, pattern_length)));
    if (state.tick == until) return;
  }
  ++state.tick;
  tick<Table::solo>(rules, maze, state, withhold_deaths);
}

void frozen_tick(const Rules& rules, const Maze& maze, GameState& state) {
  ++state.tick;
  if (level_is_cleared(state)) return enter(state, Phase::cleared, duration::cleared);
  PlanRequests requests = move_all_eyes(rules, maze, state);
  requests |= move_all_eyes(rules, maze, state);
  run_fruit_clocks(state);
  make_plans(rules, maze, state, requests);
  if (state.phase_left <= 1) return finish_phase(rules, maze, state);
  --state.phase_left;
}

}  // namespace pacman
