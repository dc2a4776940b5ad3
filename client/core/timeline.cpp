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
constexpr std::size_t most_snapshots_kept = 64;

// Rounding down a tick's time would land in the tick before.
Duration start_of(std::int64_t tick) { return duration_of_ticks(tick) + 1ns; }

}  // namespace

Timeline::Timeline(const Rules& rules, std::shared_ptr<const Maze> maze, const TurnLog& turns,
                   std::uint32_t game_id, const GameState& first)
    : rules_(rules), maze_(std::move(maze)), turns_(turns), game_id_(game_id), snapshots_{first} {}

bool Timeline::accept(const protocol::Snapshot& snapshot, const GameState& state, bool predict,
                      Time arrived) {
  const bool newer = state.tick > confirmed().tick;
  if (newer) snapshots_.push_back(state);
  if (snapshots_.size() > most_snapshots_kept) snapshots_.pop_front();

  if (predict != is_predicting() || (prediction_ && prediction_->seat() != snapshot.seat)) {
    prediction_.reset();
    if (predict) prediction_.emplace(rules_, *maze_, turns_, snapshot.seat, confirmed());
    clock_.forget_position();
  }
  const bool wrong = newer && prediction_ && prediction_->confirm(state);
  corrected_ = corrected_ || wrong;

  // A second player cancels a pause, and may do so before any snapshot has shown it.
  const bool overrun = hold_at_ && state.tick > *hold_at_ + ticks_per_second / 2;
  if ((std::exchange(paused_, snapshot.paused) || overrun) && !paused_) hold_at_.reset();
  if (paused_) {
    clock_.unlock();
    arrival_.reset();
  } else if (newer || state.phase != Phase::over) {
    arrival_ = {duration_of_ticks(std::int64_t{state.tick} - snapshot.starts_in), arrived};
  }
  return wrong;
}

void Timeline::advance(Time now, const LinkQuality& link) {
  // Of several that came together, only the newest says when it was sent.
  if (const auto arrival = std::exchange(arrival_, std::nullopt))
    clock_.observe(arrival->game_time, arrival->time);

  Duration lead = -link.interpolation_delay(clock_.arrival_spread());
  Duration limit = start_of(confirmed().tick);
  if (prediction_) {
    const Duration longest = duration_of_ticks(protocol::max_lead_ticks - 2);
    lead = std::min(link.prediction_lead(), longest - longest_coast);
    if (!paused_) limit += lead + longest_coast;
  }
  if (hold_at_) limit = std::min(limit, start_of(std::max(*hold_at_, confirmed().tick)));
  clock_.advance(now, lead, limit);

  while (snapshots_.size() > 1 && snapshots_[1].tick <= present_tick()) snapshots_.pop_front();
  if (prediction_) prediction_->state_at(present_tick());
}

void Timeline::replan_from(std::uint32_t tick) {
  if (prediction_) prediction_->forget_after(tick);
}

Duration Timeline::position() const {
  const Duration earliest = start_of(prediction_ ? confirmed().tick : snapshots_.front().tick);
  return std::max(earliest, clock_.position().value_or(earliest));
}

std::uint32_t Timeline::present_tick() const {
  return static_cast<std::uint32_t>(protocol::ticks_in(position()));
}

const GameState& Timeline::present_state() {
  return prediction_ ? prediction_->state_at(present_tick()) : confirmed();
}

const Frame& Timeline::frame(Time now) {
  const GameState& from = prediction_ ? prediction_->state_at(present_tick()) : snapshots_.front();
  const GameState& to = prediction_ ? prediction_->state_at(present_tick() + 1)
                                    : snapshots_[std::min<std::size_t>(1, snapshots_.size() - 1)];
  const double gone = protocol::seconds_in(position() - start_of(from.tick)) * ticks_per_second;
  const double fraction =
      to.tick > from.tick ? std::clamp(gone / (to.tick - from.tick), 0.0, 1.0) : 0;
  return easing_.apply(*maze_, blend(*maze_, from, to, static_cast<float>(fraction)),
                       std::exchange(corrected_, false), now - std::exchange(last_frame_, now));
}

}  // namespace pacman::client
