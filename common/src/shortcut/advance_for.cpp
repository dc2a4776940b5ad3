// Many ticks at once. Nothing in this folder is a rule: it only passes quickly over ticks whose
// outcome is plain, and hands every other to the engine. Tests hold it to the same results.

#include <pacman/step.hpp>

#include <algorithm>

#include "engine/seats.hpp"
#include "engine/tick.hpp"
#include "shortcut/glide.hpp"

namespace pacman {
namespace {

/// While a game is held, or a phase in which nothing moves has time left, only counters change.
void wait(GameState& state, std::uint32_t most) {
  if (state.held) {
    state.tick += most;
  } else if (state.phase != Phase::frozen && state.phase_left > 1) {
    const std::uint32_t ticks = std::min(most, state.phase_left - 1U);
    state.tick += ticks;
    state.phase_left -= static_cast<std::uint16_t>(ticks);
  }
}

}  // namespace

std::uint32_t advance_for(const Rules& rules, const Maze& maze, GameState& state,
                          const Inputs& inputs, std::uint32_t ticks,
                          std::span<const LaterTurn> later) {
  if (ticks == 0) return 0;
  const std::uint32_t from = state.tick;
  const Phase phase = state.phase;
  engine::Game game{rules, maze, state, inputs.spared};
  engine::take_inputs(game, inputs);

  shortcut::LaterTurns turns{later};
  turns.press(state, from);

  const std::uint32_t until = from + (state.phase == phase ? ticks : 1);
  const bool glides = shortcut::can_glide(game);
  do {
    std::uint32_t most = until - state.tick;
    if (state.tick < state.last_tick) most = std::min(most, state.last_tick - state.tick - 1);
    if (state.held || state.phase != Phase::playing) {
      wait(state, std::min(most, turns.ticks_from(state.tick)));
    } else if (glides) {
      shortcut::glide(game, most, turns);
    }
    if (state.tick == until) break;
    turns.press(state, state.tick);
    engine::run_tick(game);
  } while (state.tick != until && state.phase == phase && !is_finished(state));
  return state.tick - from;
}

}  // namespace pacman
