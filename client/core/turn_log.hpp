#pragma once

#include <cstdint>
#include <vector>

#include "protocol/wire/sealed_messages.hpp"

namespace pacman::client {

// This player's turns that no snapshot shows yet: to repeat to the server, and to predict with.
class TurnLog {
 public:
  explicit TurnLog(std::uint32_t first_number)
      : first_(first_number), acknowledged_(first_number) {}

  // Presses within one tick take a tick each, so that a quick tap still counts.
  std::uint32_t stamp_for(std::uint32_t present_tick) const;
  void add(protocol::Turn turn);
  void clear();

  // The server has every turn numbered before `next_turn`, and its game has reached `tick`.
  // Returns how many that newly acknowledges.
  std::uint32_t confirm(std::uint32_t next_turn, std::uint32_t tick);
  bool has_unacknowledged() const { return acknowledged_ != end(); }
  void write_unacknowledged(protocol::Input& input) const;

  // What the server will give to the step from `tick`. One that is already late for the newest
  // snapshot, at `confirmed_tick`, is expected to apply right after it.
  Direction turn_at(std::uint32_t tick, std::uint32_t confirmed_tick) const;

 private:
  std::uint32_t end() const { return first_ + static_cast<std::uint32_t>(turns_.size()); }
  void drop_oldest();

  std::vector<protocol::Turn> turns_;
  std::uint32_t first_;  // The number of turns_[0].
  std::uint32_t acknowledged_;
};

}  // namespace pacman::client
