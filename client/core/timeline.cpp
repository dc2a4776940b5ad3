#include "client/core/timeline.hpp"

#include <algorithm>
#include <utility>

namespace pacman::client {
namespace {

using namespace std::chrono_literals;
using protocol::Duration;
using protocol::duration_of_ticks;
using protocol::Time;

// How long the game runs on by itself when the server falls silent.
constexpr Duration longest_coast = 500ms;
constexpr std::size_t most_snapshots_kept = 128;
constexpr int input_delay_slew_divisor = 32;

// Behind the snapshots, so that there is nearly always a later one to move towards.
Duration interpolation_delay(const protocol::LinkQuality& link, int ticks_apart,
                             Duration arrival_spread) {
  const int lost_in_a_row = (link.loss() > 0.01 ? 1 : 0) + (link.loss() > 0.1 ? 1 : 0);
  return duration_of_ticks(std::int64_t{ticks_apart} * (1 + lost_in_a_row)) + 3 * arrival_spread +
         5ms;
}

// Rounding down a tick's time would land in the tick before.
Duration start_of(std::int64_t tick) { return duration_of_ticks(tick) + 1ns; }

}  // namespace

Timeline::Timeline(const Rules& rules, std::shared_ptr<const Maze> maze, const TurnLog& turns,
                   const protocol::Snapshot& snapshot, const GameState& first)
    : rules_(rules),
      maze_(std::move(maze)),
      turns_(turns),
      game_id_(snapshot.game_id),
      match_(snapshot.match),
      snapshots_{first} {}

bool Timeline::accept(const protocol::Snapshot& snapshot, std::span<const GameState> states,
                      bool follows, Time arrived) {
  const GameState& state = states.back();
  const bool newer = state.tick > confirmed().tick;
  const bool predict = follows && snapshot.seat != protocol::unseated;
  follows_ = follows;
  ticks_behind_ = predict ? snapshot.behind : 0;
  for (const GameState& each : predict ? states.last(1) : states) {
    if (each.tick > confirmed().tick) snapshots_.push_back(each);
    if (snapshots_.size() > most_snapshots_kept) snapshots_.pop_front();
  }
  companions_.forget_before(confirmed().tick);

  if (predict != is_predicting() || (prediction_ && prediction_->seat() != snapshot.seat)) {
    prediction_.reset();
    if (predict)
      prediction_.emplace(rules_, *maze_, turns_, companions_, snapshot.seat, confirmed());
    clock_.forget_position();
  }
  const auto& stream = snapshot.stream;
  const bool wrong =
      (newer || stream) && prediction_ && prediction_->confirm(state, stream, shown_tick() + 1);
  corrected_ = corrected_ || wrong;
  // A whole state now and then leaves a player's place in the room's present as it was.
  if (stream || !prediction_) {
    trail_ = stream ? stream->trail : 0s;
    wanted_input_delay_ = stream ? stream->input_delay : 0s;
    lead_ticks_ = stream ? stream->lead_ticks : 0;
  }

  // A second player cancels a pause, and may do so before any snapshot has shown it.
  const bool overrun = hold_at_ && state.tick > *hold_at_ + ticks_per_second / 2;
  if ((std::exchange(paused_, snapshot.paused) || overrun) && !paused_) hold_at_.reset();
  if (paused_) {
    clock_.unlock();
    arrival_.reset();
  } else if (newer || state.phase != Phase::over) {
    const Duration game_time =
        duration_of_ticks(std::int64_t{state.tick} + ticks_behind_ - snapshot.starts_in);
    arrival_ = {game_time + (stream ? stream->age : 0s), arrived};
  }
  return wrong;
}

void Timeline::advance(Time now, const protocol::LinkQuality& link, Duration caution) {
  const Mode mode = confirmed().mode;
  const bool is_waited_for = prediction_ && has_own_mazes(mode);
  // Of several that came together, only the newest says when it was sent.
  if (const auto arrival = std::exchange(arrival_, std::nullopt))
    clock_.observe(arrival->game_time, arrival->time, /*is_urgent=*/!is_waited_for);

  const Duration longest = duration_of_ticks(protocol::max_lead_ticks - 2);
  const int ticks_apart = follows_ ? protocol::ticks_per_beat : protocol::ticks_per_snapshot;
  Duration lead = -interpolation_delay(link, ticks_apart, clock_.arrival_spread());
  Duration limit = start_of(confirmed().tick);
  if (is_waited_for) {
    lead = link.round_trip() / 2;
    limit += paused_ ? std::min(duration_of_ticks(ticks_behind_), longest) : longest;
  } else if (prediction_) {
    lead = std::min(prediction_lead(link, caution), longest - longest_coast);
    if (!paused_) limit += lead + longest_coast;
  }
  if (hold_at_) limit = std::min(limit, start_of(std::max(*hold_at_, confirmed().tick)));
  clock_.advance(now, lead, limit);

  const Duration slew = (now - last_advance_.value_or(now)) / input_delay_slew_divisor;
  input_delay_ += std::clamp(wanted_input_delay_ - input_delay_, -slew, slew);
  last_advance_ = now;

  while (snapshots_.size() > 1 && snapshots_[1].tick <= present_tick()) snapshots_.pop_front();
  if (prediction_) prediction_->state_at(present_tick());
}

// Ahead of the arriving snapshots. It is the room's present, unless our turns need longer than
// that.
Duration Timeline::prediction_lead(const protocol::LinkQuality& link, Duration caution) const {
  const Duration to_be_on_time =
      link.round_trip() + link.margin() + caution + duration_of_ticks(lead_ticks_);
  return std::max(link.round_trip() / 2 + trail_, to_be_on_time);
}

std::optional<std::uint32_t> Timeline::last_catch() const {
  return prediction_ ? prediction_->last_catch() : std::nullopt;
}

void Timeline::replan_from(std::uint32_t tick) {
  if (prediction_) prediction_->forget_after(tick);
}

Duration Timeline::position(Duration earlier_by) const {
  const Duration earliest = start_of(prediction_ ? confirmed().tick : snapshots_.front().tick);
  return std::max(earliest, clock_.position().value_or(earliest) - earlier_by);
}

std::uint32_t Timeline::present_tick() const {
  return static_cast<std::uint32_t>(protocol::ticks_in(position()));
}

std::uint32_t Timeline::shown_tick() const {
  return static_cast<std::uint32_t>(protocol::ticks_in(position(input_delay_)));
}

const GameState& Timeline::present_state() {
  return prediction_ ? prediction_->state_at(present_tick()) : confirmed();
}

const Frame& Timeline::frame(Time now) {
  if (const auto tick = companions_.take_earliest_new()) replan_from(*tick);
  // The later one first: predicting it may move the earlier one in memory.
  const GameState& to = prediction_ ? prediction_->state_at(shown_tick() + 1)
                                    : snapshots_[std::min<std::size_t>(1, snapshots_.size() - 1)];
  const GameState& from = prediction_ ? prediction_->state_at(shown_tick()) : snapshots_.front();
  const double gone =
      protocol::seconds_in(position(input_delay_) - start_of(from.tick)) * ticks_per_second;
  const double fraction =
      to.tick > from.tick ? std::clamp(gone / (to.tick - from.tick), 0.0, 1.0) : 0;
  const Frame truth = blend(*maze_, from, to, static_cast<float>(fraction));
  if (prediction_) prediction_->note_shown(truth.state);
  return easing_.apply(*maze_, truth, std::exchange(corrected_, false),
                       now - std::exchange(last_frame_, now));
}

}  // namespace pacman::client
