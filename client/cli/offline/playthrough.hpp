#pragma once

// One game of a series, and whoever presses its keys.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <pacman/lockstep.hpp>

#include "client/cli/offline/series.hpp"

namespace pacman::cli {

class Playthrough {
 public:
  using Watcher = decltype(SeriesObserver::on_state);

  Playthrough(const Series& series, const SeriesGame& game, const Watcher& watch);

  std::uint32_t tick() const { return tick_; }
  bool is_finished() const;
  void play_until(std::uint32_t tick);
  PlayedGame result();

 private:
  std::span<const GameState> states() const {
    return own_mazes_ ? own_mazes_->states() : std::span(&state_, 1);
  }
  Direction scripted_turn(Direction otherwise);
  void step_shared_maze(std::uint32_t until);
  void step_own_mazes(Lockstep& mazes);

  const SeriesGame& game_;
  const Watcher& watch_;
  const Rules& rules_;
  const Maze& maze_;
  std::span<const ScriptedTurn> script_;
  // The game of a shared maze, or else the others.
  GameState state_;
  std::vector<Bot> bots_;
  std::optional<Lockstep> own_mazes_;
  std::uint32_t tick_ = 0;
  std::uint32_t playing_ticks_ = 0;
};

}  // namespace pacman::cli
