#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <pacman/bots.hpp>
#include <pacman/script.hpp>

#include "client/core/session.hpp"

namespace pacman::client {

// Presses keys in a session as a person would, from a bot or a script.
class Autopilot {
 public:
  Autopilot(BotKind kind, std::uint64_t seed) : bot_(kind, seed) {}
  // The script starts again with each game, and must outlive this.
  explicit Autopilot(std::span<const ScriptedTurn> script)
      : bot_(BotKind::idle, 0), script_(script) {}

  // Call after each update of the session.
  void steer(Session& session);

 private:
  Bot bot_;
  std::span<const ScriptedTurn> script_;
  std::size_t next_line_ = 0;
  std::optional<std::uint32_t> game_id_;
  std::optional<std::uint32_t> last_tick_;
};

}  // namespace pacman::client
