#include "engine/clocks.hpp"

#include <algorithm>

#include "engine/ghosts.hpp"
#include "engine/house.hpp"
#include "engine/phases.hpp"
#include "engine/seats.hpp"

namespace pacman::engine {
namespace {

/// Fright holds the wave where it is.
void run_wave_clock(Game& game, int ticks) {
  GameState& state = game.state;
  if (state.fright_left > 0 || state.wave_left == 0) return;
  count_down(state.wave_left, ticks);
  if (state.wave_left > 0) return;
  const auto& waves = game.level->waves;
  state.wave = static_cast<std::uint8_t>((state.wave + 1) % waves.size());
  state.wave_left = waves[state.wave];
  signal_reversal(game);
}

void expire_timer(Game& game, int index) {
  Pacman& pacman = game.state.pacmen[index];
  if (is_alive(pacman)) {
    pacman.state = PacmanState::alive;
  } else {
    withdraw_pacman(game, index);
    review_seats(game);
  }
}

}  // namespace

void run_clocks(Game& game, int ticks) {
  if (game.state.phase == Phase::playing) {
    run_house_clock(game, ticks);
    run_wave_clock(game, ticks);
  }
  count_down(game.state.fruit_left, ticks);
  count_down(game.state.fruit_points_left, ticks);
}

int ticks_before_any_alarm(const Game& game) {
  const GameState& state = game.state;
  int ticks = ticks_until_house_alarm(game);
  if (state.wave_left > 0) ticks = std::min<int>(ticks, state.wave_left);
  if (state.fright_left > 0) ticks = std::min(ticks, (state.fright_left + 1) / 2);
  return ticks - 1;
}

void run_pacman_timers(Game& game) {
  for (const int pacman : game.lineup) {
    if (game.state.phase != Phase::playing) return;
    std::uint16_t& ticks_left = game.state.pacmen[pacman].ticks_left;
    if (ticks_left == 0) continue;
    if (--ticks_left == 0) expire_timer(game, pacman);
  }
}

}  // namespace pacman::engine
