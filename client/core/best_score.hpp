#pragma once

#include <cstdint>
#include <optional>

#include <pacman/step.hpp>

#include "protocol/reports.hpp"

namespace pacman::client {

// A client's own best over all its games. For one that never sat down, the best seat's.
class BestScore {
 public:
  // `left_with` is the score that the server recorded when we gave up a seat, if it says.
  void observe(const Rules& rules, const Maze& maze, std::uint32_t game_id, int seat,
               const GameState& state, std::optional<std::uint32_t> left_with = std::nullopt);
  // Whether the last snapshot showed a seat of ours, whose score may still grow.
  bool is_open() const { return last_ && last_->phase != Phase::over; }
  std::uint32_t value() const { return own_.value_or(watched_); }

 private:
  std::optional<std::uint32_t> own_;
  std::uint32_t watched_ = 0;

  std::uint32_t game_id_ = 0;
  int seat_ = protocol::unseated;
  std::uint32_t sat_down_at_ = 0;
  std::optional<GameState> last_;  // The last snapshot, if the seat's score in it was ours.
};

}  // namespace pacman::client
