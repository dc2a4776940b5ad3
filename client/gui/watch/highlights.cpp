#include "client/gui/watch/highlights.hpp"

#include <algorithm>

#include <pacman/summary.hpp>

namespace pacman::gui {
namespace {

using Kind = Highlight::Kind;

std::optional<Kind> kind_of_step(const GameState& before, const GameState& after,
                                 const std::vector<Catch>& catches) {
  const auto is_between_players = [](const Catch& each) {
    return each.catcher.seat != no_seat && each.victim.role == Role::pacman;
  };
  if (after.phase == Phase::cleared && before.phase != Phase::cleared) return Kind::level;
  if (after.events.deaths != before.events.deaths)
    return std::ranges::any_of(catches, is_between_players) ? Kind::caught : Kind::death;
  if (after.phase == Phase::over && before.phase == Phase::playing) return Kind::end;
  if (after.events.ghosts != before.events.ghosts) return Kind::ghost_eaten;
  return std::nullopt;
}

// Nobody can steer while a death or a cleared level plays out, so what follows is already settled.
bool is_decisive(const protocol::Replay& game, GameState state) {
  if (state.mode == Mode::race) return false;
  const auto is_dying = [](const Pacman& each) { return each.state == PacmanState::dying; };
  const auto is_playing_out = [&] {
    return state.phase == Phase::dying || state.phase == Phase::cleared ||
           (state.phase == Phase::playing && std::ranges::any_of(state.pacmen, is_dying) &&
            std::ranges::none_of(state.pacmen, is_alive));
  };
  const bool was_in = state.seats[0].lives > 0;
  for (int ticks = 0; ticks <= duration::cleared && is_playing_out(); ++ticks)
    advance(game.rules(), game.maze(), state, {});
  if (state.mode == Mode::knockout) return was_in && state.seats[0].lives == 0;
  return state.phase == Phase::over;
}

}  // namespace

int Highlights::look_on(const protocol::Replay& game, int ticks) {
  int taken = 0;
  for (; taken < ticks && state_.tick < game.last_state().tick; ++taken) {
    const GameState before = state_;
    std::vector<Catch> catches;
    advance_noting_catches(game.rules(), game.maze(), state_, game.inputs_at(state_.tick), catches);
    if (const std::optional kind = kind_of_step(before, state_, catches))
      found_.push_back({state_.tick, *kind, is_decisive(game, state_)});
  }
  return taken;
}

}  // namespace pacman::gui
