// One tick. The numbers are those of "A tick" in docs/rules.md.

#include "engine/tick.hpp"

#include <pacman/step.hpp>

#include "engine/clocks.hpp"
#include "engine/collisions.hpp"
#include "engine/ghosts.hpp"
#include "engine/house.hpp"
#include "engine/meals.hpp"
#include "engine/pacmen.hpp"
#include "engine/phases.hpp"
#include "engine/seats.hpp"
#include "engine/skills.hpp"

namespace pacman {
namespace engine {
namespace {

void half_step(Game& game) {
  move_eyes(game);                                 // a
  test_collisions(game);                           // b
  if (game.state.phase != Phase::playing) return;  // c
  move_pacmen(game);                               // d
  move_ghosts(game);                               // e
  count_down_fright(game);                         // f
  test_releases(game);                             // g
}

void run_maze(Game& game) {
  if (is_cleared(game)) return enter(game.state, Phase::cleared, duration::cleared);  // 5
  game.lineup = acting_order(game.state);                                             // 6
  half_step(game);
  half_step(game);
  run_clocks(game);         // 7
  plan_turns(game);         // 8
  run_pacman_timers(game);  // 9
}

void judge(Game& game) {
  if (game.hooks.judge != nullptr && game.state.phase != Phase::over) game.hooks.judge(game);
}

}  // namespace

void run_tick(Game& game) {
  GameState& state = game.state;
  ++state.tick;  // 2
  if (state.tick == state.last_tick && state.phase != Phase::over) return end_game(state, no_seat);
  if (state.held) return;

  const bool was_playing = state.phase == Phase::playing;
  const bool was_frozen = state.phase == Phase::frozen;
  if (!was_playing && !was_frozen) return count_down_phase(game);  // 3

  if (was_playing && has_bots(game)) steer_bots(game);                     // 4
  run_maze(game);                                                          // 5 to 9
  if (was_playing) judge(game);                                            // 10
  if (was_frozen && state.phase == Phase::frozen) count_down_phase(game);  // 11
}

}  // namespace engine

void advance(const Rules& rules, const Maze& maze, GameState& state, const Inputs& inputs) {
  engine::Game game{rules, maze, state, inputs.spared};
  engine::take_inputs(game, inputs);  // 1
  engine::run_tick(game);             // 2 to 11
}

void advance_noting_catches(const Rules& rules, const Maze& maze, GameState& state,
                            const Inputs& inputs, std::vector<Catch>& catches) {
  engine::Game game{rules, maze, state, inputs.spared};
  game.catches = &catches;
  engine::take_inputs(game, inputs);
  engine::run_tick(game);
}

}  // namespace pacman
