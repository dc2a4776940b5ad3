#pragma once

// One game as this client lives it: predicted ahead of the server, or interpolated behind it.

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>

#include "client/core/easing.hpp"
#include "client/core/game_clock.hpp"
#include "client/core/prediction.hpp"
#include "protocol/wire/link_quality.hpp"
#include "protocol/wire/sealed_messages.hpp"

namespace pacman::client {

class Timeline {
 public:
  Timeline(const Rules& rules, std::shared_ptr<const Maze> maze, const TurnLog& turns,
           const protocol::Snapshot& snapshot, const GameState& first);

  std::uint32_t game_id() const { return game_id_; }
  std::uint8_t match() const { return match_; }
  const Rules& rules() const { return rules_; }
  const Maze& maze() const { return *maze_; }
  const GameState& confirmed() const { return snapshots_.back(); }
  bool is_predicting() const { return prediction_.has_value(); }
  // Whether other players keep the same present.
  bool is_shared() const { return trail_.count() > 0; }
  std::optional<std::uint32_t> last_catch() const;

  // Takes states that end no earlier than the last. A client that `follows` the turn stream
  // predicts if it has a seat. Returns whether what was shown turns out to be wrong.
  bool accept(const protocol::Snapshot& snapshot, std::span<const GameState> states, bool follows,
              protocol::Time arrived);
  // `caution` is added to what the link's figures say that a turn needs.
  void advance(protocol::Time now, const protocol::LinkQuality& link, protocol::Duration caution);
  // A turn has been added at this tick.
  void replan_from(std::uint32_t tick);
  CompanionTurns& companion_turns() { return companions_; }
  // Stops there while a request to pause is on its way.
  void hold_at(std::optional<std::uint32_t> tick) { hold_at_ = tick; }

  // What a turn pressed now is stamped with. Frames are drawn the input delay before it.
  std::uint32_t present_tick() const;
  const GameState& present_state();
  const Frame& frame(protocol::Time now);

 private:
  struct Arrival {
    protocol::Duration game_time;
    protocol::Time time;
  };

  protocol::Duration prediction_lead(const protocol::LinkQuality& link,
                                     protocol::Duration caution) const;
  protocol::Duration position(protocol::Duration earlier_by = {}) const;
  std::uint32_t shown_tick() const;

  const Rules& rules_;
  std::shared_ptr<const Maze> maze_;
  const TurnLog& turns_;
  CompanionTurns companions_;
  std::uint32_t game_id_;
  std::uint8_t match_;
  bool follows_ = false;
  int ticks_behind_ = 0;             // Of the confirmed state, behind the round's clock.
  std::deque<GameState> snapshots_;  // From the one before the present on.
  std::optional<Prediction> prediction_;
  GameClock clock_;
  std::optional<Arrival> arrival_;
  bool paused_ = false;
  std::optional<std::uint32_t> hold_at_;

  // As the server last gave them.
  protocol::Duration trail_{};
  protocol::Duration wanted_input_delay_{};
  int lead_ticks_ = 0;
  protocol::Duration input_delay_{};  // It changes too slowly to be seen.
  std::optional<protocol::Time> last_advance_;

  Easing easing_;
  bool corrected_ = false;
  protocol::Time last_frame_;
};

}  // namespace pacman::client
