#pragma once

// One seat of a replay, as the steps that an agent would have taken in it.

#include <cstdint>
#include <span>
#include <vector>

#include <pacman/agents/observer.hpp>

#include "protocol/game/round_replay.hpp"

namespace pacman::agents {

class Demonstration {
 public:
  /// Seats are numbered on from one maze to the next, so in a race each player has one. Throws
  /// InputError if nobody played in that one, or the file is no sound replay.
  Demonstration(std::span<const std::uint8_t> file, int seat, Observation kind, int ticks_per_step);

  const Observer& observer() const { return observer_; }
  /// The turn that was held as each step ended.
  std::span<const Direction> actions() const { return actions_; }
  /// The points gained from each step's start to that of the next.
  std::span<const double> rewards() const { return rewards_; }
  /// That of each step's start.
  void write_observations(std::span<std::byte> out) const;

 private:
  const protocol::Replay& game() const { return round_.games()[game_]; }
  void play_tick(GameState& state) const;

  protocol::RoundReplay round_;
  int game_;
  int seat_;
  Observer observer_;
  std::vector<std::uint32_t> ticks_;
  std::vector<Direction> actions_;
  std::vector<double> rewards_;
};

}  // namespace pacman::agents
