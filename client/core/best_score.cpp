#include "client/core/best_score.hpp"

#include <algorithm>

namespace pacman::client {
namespace {

// The last holder leaves in one step and we join in the next. Until then the seat has their score.
constexpr std::uint32_t handover_ticks = 2;

}  // namespace

void BestScore::observe(const protocol::Snapshot& snapshot, const GameState& state) {
  if (snapshot.score_on_leaving) own_ = std::max(own_.value_or(0), *snapshot.score_on_leaving);
  if (snapshot.game_id != game_id_ || snapshot.seat != seat_) {
    game_id_ = snapshot.game_id;
    seat_ = snapshot.seat;
    sat_down_at_ = state.tick;
    is_open_ = false;
  }
  watched_ = std::max(watched_, best_score(state));
  if (seat_ == protocol::unseated) return;

  const bool was_open = is_open_;
  is_open_ = state.phase != Phase::over && state.tick - sat_down_at_ >= handover_ticks;
  own_ = std::max(own_.value_or(0), was_open || is_open_ ? state.seats[seat_].score : 0);
}

}  // namespace pacman::client
