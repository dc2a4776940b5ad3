#include "client/core/turn_log.hpp"

#include <algorithm>

#include "protocol/time.hpp"

namespace pacman::client {

std::uint32_t TurnLog::stamp_for(std::uint32_t present_tick) const {
  constexpr std::uint32_t most_delay = 3;
  if (turns_.empty()) return present_tick;
  return std::clamp(turns_.back().tick + 1, present_tick, present_tick + most_delay);
}

void TurnLog::add(protocol::Turn turn) {
  // One for each tick of the longest prediction is all that can matter.
  if (turns_.size() > protocol::max_lead_ticks) drop_oldest();
  turns_.push_back(turn);
}

void TurnLog::clear() {
  acknowledged_ = first_ = end();
  turns_.clear();
}

void TurnLog::drop_oldest() {
  if (acknowledged_ == first_) ++acknowledged_;
  ++first_;
  turns_.erase(turns_.begin());
}

std::uint32_t TurnLog::confirm(std::uint32_t next_turn, std::uint32_t tick) {
  const std::uint32_t before = acknowledged_;
  if (protocol::is_after(next_turn, acknowledged_) && next_turn - first_ <= turns_.size()) {
    acknowledged_ = next_turn;
  }
  while (first_ != acknowledged_ && turns_.front().tick < tick) drop_oldest();
  return acknowledged_ - before;
}

void TurnLog::write_unacknowledged(protocol::Input& input) const {
  input.turn_count = std::min<std::size_t>(end() - acknowledged_, input.turns.size());
  input.first_turn = end() - static_cast<std::uint32_t>(input.turn_count);
  std::copy(turns_.end() - input.turn_count, turns_.end(), input.turns.begin());
}

Direction TurnLog::turn_at(std::uint32_t tick, std::uint32_t confirmed_tick) const {
  for (auto turn = turns_.rbegin(); turn != turns_.rend(); ++turn) {
    const std::uint32_t due = std::max(turn->tick, confirmed_tick);
    if (due <= tick) return due == tick ? turn->direction : Direction::none;
  }
  return Direction::none;
}

}  // namespace pacman::client
