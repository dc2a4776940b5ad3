#include "server/core/turn_queue.hpp"

#include <algorithm>

namespace pacman::server {

bool TurnQueue::add(protocol::Turn turn, std::uint32_t present_tick) {
  const std::uint32_t due = std::max(
      {present_tick, open_from_, std::min(turn.tick, present_tick + protocol::max_lead_ticks)});
  if (count_ == turns_.size()) drop_oldest(1);
  turns_[count_++] = {due, turn.direction};
  return due == turn.tick;
}

Direction TurnQueue::take(std::uint32_t tick) {
  for (std::size_t length = count_; length > 0; --length) {
    const protocol::Turn turn = turns_[length - 1];
    if (turn.tick > tick) continue;
    drop_oldest(length);
    return turn.direction;
  }
  return Direction::none;
}

void TurnQueue::clear() {
  count_ = 0;
  open_from_ = 0;
}

void TurnQueue::drop_oldest(std::size_t count) {
  std::copy(turns_.begin() + count, turns_.begin() + count_, turns_.begin());
  count_ -= count;
}

}  // namespace pacman::server
