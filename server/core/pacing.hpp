#pragma once

// Decides on which ticks a room's game moves. A game counts down, runs, and is paused while all its
// players are away or its only one, or the room's owner, asks. Each pause ends in another
// countdown.

#include <cstdint>
#include <optional>
#include <variant>

#include "server/core/roster.hpp"

namespace pacman::server {

class Pacing {
 public:
  enum class Verdict : std::uint8_t {
    hold,
    hold_and_tell,  // The members need a snapshot now.
    step,
  };

  explicit Pacing(const Roster& roster);
  // For a match that goes on after a restart. It gives its players a few seconds to come back.
  static Pacing resumed();

  Verdict tick(const Roster& roster, std::uint32_t game_tick);
  bool is_paused() const { return std::holds_alternative<Paused>(state_); }
  bool is_paused_by_owner() const { return request_ && request_->by_owner; }
  // Ticks until the game moves, or 0.
  int starts_in() const;

  // Unless it is the owner's, the request lapses while anyone else is playing, and applies again
  // when they have gone.
  void request_pause(const Client& player, std::uint32_t game_tick, bool by_owner);
  void withdraw_pause(protocol::PersonId player);
  // Someone who steers after others have set the game going no longer wants it paused.
  void note_turn(const Client& player);
  // From now on a player's pauses last a minute in all.
  void limit_pauses();

 private:
  struct Countdown {
    int ticks_left = 0;
  };
  struct Running {};
  struct Paused {};

  struct PauseRequest {
    protocol::PersonId player = 0;
    std::uint32_t game_tick = 0;
    bool by_owner = false;
    bool overruled = false;  // Other players have set the game going since.
  };

  Pacing() = default;
  bool should_pause(const Roster& roster, std::uint32_t game_tick);

  std::variant<Countdown, Running, Paused> state_ = Paused{};
  std::optional<int> ticks_to_wait_for_others_;  // Until a resumed match first moves.
  std::optional<PauseRequest> request_;
  std::optional<int> pause_ticks_left_;  // Nothing for no limit.
};

}  // namespace pacman::server
