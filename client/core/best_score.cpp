#include "client/core/best_score.hpp"

#include <algorithm>

namespace pacman::client {
namespace {

// The last holder leaves in one step and we join in the next. Until then the seat has their score.
constexpr std::uint32_t handover_ticks = 2;

}  // namespace

void BestScore::observe(std::uint32_t game_id, int seat, const GameState& state) {
  if (game_id != game_id_ || seat != seat_) {
    game_id_ = game_id;
    seat_ = seat;
    sat_down_at_ = state.tick;
    seat_is_ours_ = false;
  }
  watched_ = std::max(watched_, best_score(state));
  if (seat == protocol::unseated) return;

  if (state.phase != Phase::over && state.tick - sat_down_at_ >= handover_ticks) {
    seat_is_ours_ = true;
  }
  own_ = std::max(own_.value_or(0), seat_is_ours_ ? state.seats[seat].score : 0);
}

}  // namespace pacman::client
