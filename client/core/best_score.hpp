#pragma once

#include <cstdint>
#include <optional>

#include <pacman/state.hpp>

#include "protocol/wire/sealed_messages.hpp"

namespace pacman::client {

// A client's own best over all its games. For one that never sat down, the best seat's.
class BestScore {
 public:
  void observe(const protocol::Snapshot& snapshot, const GameState& state);
  // Whether the last snapshot showed a seat of ours, whose score may still grow.
  bool is_open() const { return is_open_; }
  std::uint32_t value() const { return own_.value_or(watched_); }

 private:
  std::optional<std::uint32_t> own_;
  std::uint32_t watched_ = 0;

  std::uint32_t game_id_ = 0;
  int seat_ = protocol::unseated;
  std::uint32_t sat_down_at_ = 0;
  bool is_open_ = false;
};

}  // namespace pacman::client
