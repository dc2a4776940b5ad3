#include "client/core/game_tracker.hpp"

#include <algorithm>
#include <utility>

#include "protocol/game/state_codec.hpp"

namespace pacman::client {
namespace {

using namespace std::chrono_literals;
using protocol::Time;

constexpr auto pulse_interval = 100ms;
// Under a tick, so that a caller at 60 Hz sends one each time.
constexpr auto urgent_interval = 13ms;
constexpr auto overdue_interval = 40ms;
constexpr auto longest_round_trip = 10s;

std::uint32_t stamp_of(Time time) {
  return static_cast<std::uint32_t>(time.time_since_epoch() / 1us);
}

}  // namespace

void GameTracker::on_new_connection() {
  turns_on_time_ = 0;
  last_input_.reset();
}

void GameTracker::forget_game() {
  timeline_.reset();
  turns_.clear();
}

void GameTracker::on_snapshot(const protocol::Snapshot& snapshot, const RoomView* room,
                              bool may_predict, Time now) {
  if (room != nullptr) on_state(snapshot, *room, may_predict, now);
  // Until it has had an Input to echo, the server knows nothing of our turns.
  if (!snapshot.echo) return;
  const std::chrono::microseconds round_trip(
      static_cast<std::int32_t>(stamp_of(now) - *snapshot.echo));
  if (round_trip < longest_round_trip) round_trip_sample_ = std::max(round_trip, 0us);
  on_acknowledgement(snapshot);
}

void GameTracker::on_state(const protocol::Snapshot& snapshot, const RoomView& room,
                           bool may_predict, Time now) {
  if (timeline_ && (snapshot.state.empty() || timeline_->game_id() != snapshot.game_id ||
                    maze_ != room.maze.get())) {
    forget_game();
  }
  const Rules& rules = rules_for(room.info.summary.rule_set);
  const auto state = protocol::decode_state(rules, *room.maze, snapshot.state);
  if (!state) return;
  // Only a restarted server goes back, with a game id that happens to be the same.
  if (timeline_ && state->tick < timeline_->confirmed().tick) forget_game();

  const bool newer = !timeline_ || state->tick > timeline_->confirmed().tick;
  if (!timeline_) timeline_.emplace(rules, room.maze, turns_, snapshot.game_id, *state);
  maze_ = room.maze.get();
  if (timeline_->accept(snapshot, *state, may_predict && snapshot.seat != protocol::unseated,
                        now)) {
    ++figures_.corrections;
  }
  if (!newer) return;
  ++figures_.snapshots;
  if (observer) observer(*state);
}

void GameTracker::on_acknowledgement(const protocol::Snapshot& snapshot) {
  const std::uint32_t acknowledged =
      turns_.confirm(snapshot.next_turn, timeline_ ? timeline_->confirmed().tick : 0);
  const std::uint32_t on_time =
      snapshot.turns_on_time - std::exchange(turns_on_time_, snapshot.turns_on_time);
  figures_.turns_on_time = std::min(figures_.turns_on_time + on_time, figures_.turns_sent);
  if (on_time < acknowledged && timeline_ && timeline_->is_predicting())
    quality_.observe_late_turn();
}

void GameTracker::advance(Time now, const protocol::ReplayWindow* window) {
  // Of several snapshots that came together, only the newest has not waited for us.
  if (const auto sample = std::exchange(round_trip_sample_, std::nullopt)) {
    quality_.observe_round_trip(*sample);
    if (window != nullptr) quality_.observe_loss(*window);
    figures_.rtt_ms = protocol::seconds_in(quality_.round_trip()) * 1000;
    figures_.loss = quality_.loss();
  }
  quality_.pass_time(now - std::exchange(last_advance_, now));
  if (timeline_) timeline_->advance(now, quality_);
}

void GameTracker::press_at(Direction direction, std::uint32_t tick) {
  if (!timeline_ || direction == Direction::none) return;
  turns_.add({tick, direction});
  timeline_->replan_from(tick);
  ++figures_.turns_sent;
  copies_sent_ = 0;
  last_input_.reset();
}

std::optional<protocol::Input> GameTracker::take_input(Time now) {
  auto interval = pulse_interval;
  if (turns_.has_unacknowledged())
    interval = copies_sent_ < quality_.copies() ? urgent_interval : overdue_interval;
  if (last_input_ && now - *last_input_ < interval) return std::nullopt;
  last_input_ = now;
  copies_sent_ += turns_.has_unacknowledged() ? 1 : 0;

  const auto rtt_ms = std::chrono::ceil<std::chrono::milliseconds>(quality_.round_trip()).count();
  protocol::Input input{.stamp = stamp_of(now),
                        .game_id = timeline_ ? timeline_->game_id() : 0,
                        .rtt_ms = static_cast<std::uint16_t>(rtt_ms)};
  turns_.write_unacknowledged(input);
  return input;
}

}  // namespace pacman::client
