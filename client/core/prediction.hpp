#pragma once

// The states from the newest confirmed one up to the present, made by the server's own `step` from
// our turns and as many of the others' as have arrived.

#include <cstdint>
#include <optional>
#include <vector>

#include <pacman/step.hpp>

#include "client/core/companion_turns.hpp"
#include "client/core/turn_log.hpp"
#include "protocol/wire/turn_stream.hpp"

namespace pacman::client {

class Prediction {
 public:
  Prediction(const Rules& rules, const Maze& maze, const TurnLog& turns,
             const CompanionTurns& companions, int seat, const GameState& confirmed)
      : rules_(rules),
        maze_(maze),
        turns_(turns),
        companions_(companions),
        seat_(seat),
        states_{confirmed} {}

  int seat() const { return seat_; }

  // Starts again from newer knowledge. Returns whether `shown_tick` had been predicted otherwise.
  bool confirm(const GameState& confirmed, const std::optional<protocol::TurnStream>& stream,
               std::uint32_t shown_tick);
  // A turn has been added at this tick.
  void forget_after(std::uint32_t tick);
  // Stops at the end of the game. The reference lasts until a later tick is asked for.
  const GameState& state_at(std::uint32_t tick);

  // A death that has been drawn is not doubted again, though it may yet prove untrue.
  void note_shown(const GameState& state);
  // The tick of the last step so far in which someone is caught, whether that is shown or not.
  std::optional<std::uint32_t> last_catch() const { return last_catch_; }

 private:
  Inputs inputs_at(std::uint32_t tick) const;
  GameState next_state();
  std::uint8_t who_could_escape(std::uint8_t victims, const GameState& caught) const;

  const Rules& rules_;
  const Maze& maze_;
  const TurnLog& turns_;
  const CompanionTurns& companions_;
  int seat_;
  protocol::TurnStream others_;    // Empty if the server relays no turns.
  std::vector<GameState> states_;  // One a tick; the first is confirmed.
  std::optional<std::uint32_t> last_catch_;
  std::uint8_t shown_dying_ = 0;  // A bit for each Pac-Man.
};

}  // namespace pacman::client
