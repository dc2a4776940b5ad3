#include "client/core/best_score.hpp"

#include <algorithm>

namespace pacman::client {
namespace {

// The last holder leaves in one step and we join in the next. Until then the seat has their score.
constexpr std::uint32_t handover_ticks = 2;

// For a server of release 1. It records a seat's score as it is given up, which may be between two
// snapshots, and the later one has it cleared. This finds the tick at which leaving leads from the
// one to the other.
std::uint32_t score_on_leaving(const Rules& rules, const Maze& maze, int seat, GameState stayed,
                               const GameState& after) {
  const std::uint32_t last_seen = stayed.seats[seat].score;
  if (after.tick - stayed.tick > ticks_per_second) return last_seen;
  Inputs leave;
  leave.seats[seat].change = SeatChange::leave;
  std::optional<std::uint32_t> alike;
  for (std::uint32_t ticks_left = after.tick - stayed.tick; ticks_left > 0; --ticks_left) {
    GameState left = step(rules, maze, stayed, leave);
    for (std::uint32_t tick = 1; tick < ticks_left; ++tick) left = step(rules, maze, left, {});
    if (left == after) return stayed.seats[seat].score;
    // The others' turns meanwhile are unknown, but seldom change what is eaten so soon.
    if (!alike && left.events == after.events) alike = stayed.seats[seat].score;
    stayed = step(rules, maze, stayed, {});
  }
  return alike.value_or(last_seen);
}

}  // namespace

void BestScore::observe(const Rules& rules, const Maze& maze, std::uint32_t game_id, int seat,
                        const GameState& state, std::optional<std::uint32_t> left_with) {
  if (left_with) own_ = std::max(own_.value_or(0), *left_with);
  if (game_id != game_id_ || seat != seat_) {
    if (!left_with && last_ && is_open() && game_id == game_id_)
      own_ = std::max(own_.value_or(0), score_on_leaving(rules, maze, seat_, *last_, state));
    game_id_ = game_id;
    seat_ = seat;
    sat_down_at_ = state.tick;
    last_.reset();
  }
  watched_ = std::max(watched_, best_score(state));
  if (seat == protocol::unseated) return;

  if (last_ || (state.phase != Phase::over && state.tick - sat_down_at_ >= handover_ticks))
    last_ = state;
  own_ = std::max(own_.value_or(0), last_ ? state.seats[seat].score : 0);
}

}  // namespace pacman::client
