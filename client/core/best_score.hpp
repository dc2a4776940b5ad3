#pragma once

#include <cstdint>
#include <optional>

#include <pacman/state.hpp>

#include "protocol/reports.hpp"

namespace pacman::client {

// A client's own best over all its games. For one that never sat down, the best seat's.
class BestScore {
 public:
  void observe(std::uint32_t game_id, int seat, const GameState& state);
  std::uint32_t value() const { return own_.value_or(watched_); }

 private:
  std::optional<std::uint32_t> own_;
  std::uint32_t watched_ = 0;

  std::uint32_t game_id_ = 0;
  int seat_ = protocol::unseated;
  std::uint32_t sat_down_at_ = 0;
  bool seat_is_ours_ = false;
};

}  // namespace pacman::client
