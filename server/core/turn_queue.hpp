#pragma once

// One player's turns, from their arrival until their ticks.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "protocol/wire/sealed_messages.hpp"

namespace pacman::server {

class TurnQueue {
 public:
  // Whether it will apply on the tick that it is stamped with. If not, it applies as near as can
  // be.
  bool add(protocol::Turn turn, std::uint32_t present_tick);
  // Of the turns that are due, the last pressed wins, as it would at a joystick.
  Direction take(std::uint32_t tick);
  void clear();
  // Adding to a full queue drops its oldest.
  bool is_full() const { return count_ == turns_.size(); }

  // From now on, a turn for an earlier tick applies at this one.
  void close_before(std::uint32_t tick) { open_from_ = std::max(open_from_, tick); }
  std::uint32_t open_from() const { return open_from_; }
  // In the order in which they were pressed, each with the tick on which it is due.
  std::span<const protocol::Turn> waiting() const { return std::span(turns_).first(count_); }

 private:
  void drop_oldest(std::size_t count);

  std::uint32_t open_from_ = 0;
  std::size_t count_ = 0;
  std::array<protocol::Turn, 2 * protocol::max_turns_in_flight> turns_{};
};

}  // namespace pacman::server
