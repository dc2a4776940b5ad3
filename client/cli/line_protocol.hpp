#pragma once

// Lets a program in any language steer `pacman-cli join`. It is sent a line of JSON for each
// decision, with the observation that it would have in training, and answers with a line that names
// a direction. docs/agents.md defines the lines.

#include <cstdint>
#include <optional>
#include <string>

#include <pacman/agents/observer.hpp>

#include "client/core/session.hpp"

namespace pacman::cli {

/// Speaks on standard input and output. It never waits for an answer, and asks nothing more while
/// one is owed, so a slow agent plays worse but stays connected.
class LineProtocol {
 public:
  static constexpr int version = 1;

  /// Prints the first line.
  LineProtocol(agents::Observation observation, int ticks_per_step);

  /// Call after each update of the session. Throws InputError for an answer that is no direction.
  void steer(client::Session& session);
  /// The agent has closed its end, which is how it leaves.
  bool has_ended() const { return input_ended_ && unread_.empty(); }

 private:
  void read_input();
  Direction take_answer();
  void ask(const client::RoomView& room, const GameState& state);
  void report_end(const client::RoomView& room, const GameState& state);

  agents::Observation observation_;
  std::uint32_t ticks_per_step_;
  std::optional<agents::Observer> observer_;
  std::optional<std::uint32_t> asked_at_;  ///< Empty after each break in play.
  std::optional<std::uint32_t> unreported_game_;
  bool answer_is_owed_ = false;
  std::string unread_;
  bool input_ended_ = false;
};

/// Throws InputError.
agents::Observation observation_named(const std::string& word);

}  // namespace pacman::cli
