#pragma once

// The mazes of a race or a knockout with no network between them, so that all take each tick
// together.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <pacman/bots.hpp>
#include <pacman/referee.hpp>

namespace pacman {

class Lockstep {
 public:
  using Watcher = std::function<void(int maze, const Inputs& inputs, const GameState& after)>;

  /// People have the first mazes, and the setup's bots the rest. `stand_in` plays for each person.
  Lockstep(const Rules& rules, const Maze& maze, const GameSetup& setup, int people,
           BotKind stand_in = BotKind::idle);

  /// One tick of each maze that is not finished. The first mazes take `turns` in place of their
  /// bots', but for any that is `none`.
  void advance(const Rules& rules, const Maze& maze, std::span<const Direction> turns,
               const Watcher& watch = {});

  std::span<const GameState> states() const { return states_; }
  /// Entrants' numbers, best first.
  std::vector<int> ranking() const { return Referee(referee_).rank(); }
  /// Whether that is final.
  bool is_decided() const { return referee_.is_decided() || states_[0].phase == Phase::over; }

 private:
  std::vector<GameState> states_;
  std::vector<Bot> bots_;
  Referee referee_;
};

}  // namespace pacman
