#include "client/core/game_tracker.hpp"

#include <algorithm>
#include <utility>

#include "protocol/game/state_codec.hpp"

namespace pacman::client {
namespace {

using namespace std::chrono_literals;
using protocol::Duration;
using protocol::stamp_of;
using protocol::Time;

constexpr Duration caution_per_late_turn = 10ms;
constexpr Duration most_caution = 80ms;
constexpr int caution_fades_slower_than_time_by = 2000;

// The states that whole snapshots would have brought, and the newest. Empty if the stream does not
// lead from ours to the server's.
std::vector<GameState> step_through(const protocol::TurnStream& stream, const Rules& rules,
                                    const Maze& maze, GameState state) {
  if (state.tick < stream.first_tick || state.tick > stream.tick) return {};
  std::vector<GameState> states;
  while (state.tick < stream.tick) {
    advance(rules, maze, state, stream.inputs_at(state.tick));
    if (state.tick % protocol::ticks_per_snapshot == 0 && state.tick < stream.tick)
      states.push_back(state);
  }
  if (protocol::check_hash(state) != stream.hash) return {};
  states.push_back(state);
  return states;
}

// Ours will do for drawing the states of a later release's.
const Rules& rules_to_draw(const RoomView& room) {
  return room.rules != nullptr ? *room.rules : rules_for(room.game.rule_set);
}

}  // namespace

void GameTracker::on_new_connection() {
  turns_on_time_ = 0;
  in_step_ = false;  // A restarted server may have gone back a little.
  server_stamp_.reset();
  pacer_.hurry(1);
}

void GameTracker::follow(const RoomView& room) {
  only_watches_ = !room.wants_seat && !room.own_match;
  if (timeline_ &&
      (timeline_->game_id() != room.info.game_id || timeline_->match() != room.shown_match ||
       &timeline_->maze() != room.maze.get() || &timeline_->rules() != &rules_to_draw(room) ||
       room.info.stage == protocol::Stage::lobby)) {
    forget_game();
  }
}

void GameTracker::forget_game() {
  timeline_.reset();
  turns_.clear();
  turns_before_ = urgent_before_ = 0;
}

void GameTracker::on_snapshot(const protocol::Snapshot& snapshot, const RoomView* room,
                              bool may_predict, Time now) {
  if (room != nullptr) on_state(snapshot, *room, may_predict, now);
  server_stamp_ = {snapshot.stamp, now};
  // Until it has had an Input to echo, the server knows nothing of our turns.
  if (!snapshot.echo) return;
  const Duration round_trip = protocol::time_since(*snapshot.echo, now);
  if (round_trip < protocol::max_round_trip)
    round_trip_sample_ = std::max<Duration>(round_trip, 0s);
  on_acknowledgement(snapshot);
}

void GameTracker::on_state(const protocol::Snapshot& snapshot, const RoomView& room,
                           bool may_predict, Time now) {
  const Rules& rules = rules_to_draw(room);
  const std::vector<GameState> states = states_from(snapshot, rules, *room.maze);
  in_step_ = !states.empty();
  if (!in_step_) return;
  const GameState& newest = states.back();
  // Only a restarted server goes back, with a game id that happens to be the same.
  if (timeline_ && newest.tick < timeline_->confirmed().tick) forget_game();

  const bool newer = !timeline_ || newest.tick > timeline_->confirmed().tick;
  if (!timeline_) {
    timeline_.emplace(rules, room.maze, turns_, snapshot, newest);
    pacer_.hurry(1);
  }
  follows_stream_ = may_predict && room.rules != nullptr;
  if (timeline_->accept(snapshot, states, follows_stream_, now)) ++figures_.corrections;
  best_score_.observe(snapshot, newest);
  if (!newer) return;
  for (const GameState& state : states) {
    // A turn that is relayed between two snapshots' ticks makes no extra one.
    const bool between = state.tick % protocol::ticks_per_snapshot != 0 && snapshot.stream &&
                         !snapshot.paused && state.phase != Phase::over;
    if (between) continue;
    ++figures_.snapshots;
    if (observer) observer(state);
  }
}

std::vector<GameState> GameTracker::states_from(const protocol::Snapshot& snapshot,
                                                const Rules& rules, const Maze& maze) {
  if (const auto whole = protocol::decode_state(maze, snapshot.state)) return {*whole};
  if (!snapshot.stream || !timeline_) return {};
  return step_through(*snapshot.stream, rules, maze, timeline_->confirmed());
}

void GameTracker::on_acknowledgement(const protocol::Snapshot& snapshot) {
  const std::uint32_t acknowledged =
      turns_.confirm(snapshot.next_turn, timeline_ ? timeline_->confirmed().tick : 0);
  if (acknowledged > 0 && !turns_.has_unacknowledged()) pacer_.stop_hurrying();
  const std::uint32_t on_time =
      snapshot.turns_on_time - std::exchange(turns_on_time_, snapshot.turns_on_time);
  figures_.turns_on_time = std::min(figures_.turns_on_time + on_time, figures_.turns_sent);
  if (on_time < acknowledged && timeline_ && timeline_->is_predicting())
    caution_ = std::min(caution_ + caution_per_late_turn, most_caution);
}

void GameTracker::advance(Time now, const protocol::ReplayWindow* window) {
  // Of several snapshots that came together, only the newest has not waited for us.
  if (const auto sample = std::exchange(round_trip_sample_, std::nullopt)) {
    quality_.observe_round_trip(*sample);
    if (window != nullptr) quality_.observe_loss(*window);
    figures_.rtt_ms = protocol::seconds_in(quality_.round_trip()) * 1000;
    figures_.loss = quality_.loss();
  }
  const Duration elapsed = now - std::exchange(last_advance_, now);
  caution_ = std::max<Duration>(0s, caution_ - elapsed / caution_fades_slower_than_time_by);
  if (!timeline_) return;
  // A script may yet press for any tick since the last update.
  turns_before_ = timeline_->is_shared() || has_own_maze() ? timeline_->present_tick() : 0;
  timeline_->advance(now, quality_, caution_);
  if (!has_own_maze()) watch_for_catches();
}

bool GameTracker::has_own_maze() const {
  return timeline_ && timeline_->is_predicting() && has_own_mazes(timeline_->confirmed().mode);
}

// The others cannot show a catch that a turn of ours might prevent until they hear that none did.
void GameTracker::watch_for_catches() {
  const auto caught = timeline_->last_catch();
  if (!caught || *caught < urgent_before_ || turns_before_ <= urgent_before_) return;
  urgent_before_ = turns_before_;
  urgent_copies_ = quality_.loss() > 0 ? 2 : 1;
  pacer_.hurry(urgent_copies_);
}

void GameTracker::press_at(Direction direction, std::uint32_t tick) {
  if (!timeline_ || direction == Direction::none) return;
  turns_.add({tick, direction});
  timeline_->replan_from(tick);
  ++figures_.turns_sent;
  // The server waits for the turns of a maze that nobody else is in.
  if (!has_own_maze()) pacer_.hurry(quality_.copies());
}

std::optional<protocol::Input> GameTracker::take_input(Time now) {
  const bool is_leisurely =
      (has_own_maze() || (only_watches_ && timeline_ && follows_stream_)) && in_step_;
  const bool unanswered = turns_.has_unacknowledged() && quality_.loss() > 0 && !is_leisurely;
  // A watcher has only acknowledgements to send, and a server may have thousands of watchers.
  const int beats = only_watches_ && quality_.loss() == 0 ? 2 : 1;
  const int heartbeat =
      is_leisurely ? beats * protocol::ticks_per_beat : protocol::ticks_per_heartbeat;
  if (!pacer_.take_due(now, unanswered, heartbeat)) return std::nullopt;
  protocol::Input input{.stamp = stamp_of(now),
                        .game_id = timeline_ ? timeline_->game_id() : 0,
                        .turns_before = turns_before_,
                        .urgent = urgent_copies_ > 0,
                        .match = timeline_ ? timeline_->match() : std::uint8_t{0}};
  urgent_copies_ = std::max(urgent_copies_ - 1, 0);
  turns_.write_unacknowledged(input);
  if (server_stamp_) {
    input.echo = server_stamp_->stamp;
    input.held_us = stamp_of(now) - stamp_of(server_stamp_->arrived);
  }
  if (timeline_ && follows_stream_ && in_step_) input.state_tick = timeline_->confirmed().tick;
  return input;
}

}  // namespace pacman::client
