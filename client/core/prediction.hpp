#pragma once

#include <cstdint>
#include <deque>

#include <pacman/step.hpp>

#include "client/core/turn_log.hpp"

namespace pacman::client {

// The states from the newest snapshot up to the present, made by the server's own `step`.
class Prediction {
 public:
  Prediction(const Rules& rules, const Maze& maze, const TurnLog& turns, int seat,
             const GameState& snapshot)
      : rules_(rules), maze_(maze), turns_(turns), seat_(seat), states_{snapshot} {}

  int seat() const { return seat_; }

  // Starts again from a newer snapshot. Returns whether that tick had been predicted otherwise.
  bool confirm(const GameState& snapshot);
  // A turn has been added at this tick.
  void forget_after(std::uint32_t tick);
  // Stops at the end of the game. The reference lasts until one of the two above is called.
  const GameState& state_at(std::uint32_t tick);

 private:
  const Rules& rules_;
  const Maze& maze_;
  const TurnLog& turns_;
  int seat_;
  std::deque<GameState> states_;  // One a tick; the first is the snapshot.
};

}  // namespace pacman::client
