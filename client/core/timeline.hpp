#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>

#include "client/core/easing.hpp"
#include "client/core/game_clock.hpp"
#include "client/core/link_quality.hpp"
#include "client/core/prediction.hpp"
#include "protocol/wire/server_messages.hpp"

namespace pacman::client {

// One game as this client lives it: predicted ahead of the snapshots, or interpolated behind them.
class Timeline {
 public:
  Timeline(const Rules& rules, std::shared_ptr<const Maze> maze, const TurnLog& turns,
           std::uint32_t game_id, const GameState& first);

  std::uint32_t game_id() const { return game_id_; }
  const GameState& confirmed() const { return snapshots_.back(); }
  bool is_predicting() const { return prediction_.has_value(); }

  // Takes a snapshot no older than the last. Returns whether the prediction had it wrong.
  bool accept(const protocol::Snapshot& snapshot, const GameState& state, bool predict,
              protocol::Time arrived);
  void advance(protocol::Time now, const LinkQuality& link);
  // A turn has been added at this tick.
  void replan_from(std::uint32_t tick);
  // Stops there while a request to pause is on its way.
  void hold_at(std::optional<std::uint32_t> tick) { hold_at_ = tick; }

  std::uint32_t present_tick() const;
  const GameState& present_state();
  const Frame& frame(protocol::Time now);

 private:
  struct Arrival {
    protocol::Duration game_time;
    protocol::Time time;
  };

  protocol::Duration position() const;

  const Rules& rules_;
  std::shared_ptr<const Maze> maze_;
  const TurnLog& turns_;
  std::uint32_t game_id_;
  std::deque<GameState> snapshots_;  // From the one before the present on.
  std::optional<Prediction> prediction_;
  GameClock clock_;
  std::optional<Arrival> arrival_;
  bool paused_ = false;
  std::optional<std::uint32_t> hold_at_;

  Easing easing_;
  bool corrected_ = false;
  protocol::Time last_frame_;
};

}  // namespace pacman::client
