#pragma once

// What a player who has the rules is sent in place of the state: everyone's inputs since a state
// that it has acknowledged, and the turns that the server holds for ticks still to come. Each is
// complete by itself, so any may be lost.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <pacman/step.hpp>

#include "protocol/time.hpp"

namespace pacman::protocol {

// The server trails the players' clocks by at most this, however bad a player's link is.
inline constexpr std::chrono::milliseconds max_trail(250);

class TurnStream {
 public:
  struct Entry {
    std::uint8_t after = 0;  // Ticks from `first_tick`.
    std::uint8_t seat = 0;
    SeatInput input;
    bool operator==(const Entry&) const = default;
  };
  static constexpr std::size_t max_entries = 64;
  // From `first_tick` to `tick`. It leaves room for a second of turns to come.
  static constexpr std::uint32_t max_history_ticks = 192;

  std::uint32_t first_tick = 0;
  std::uint32_t tick = 0;  // The server's.
  std::uint32_t hash = 0;  // Of its state then: `check_hash`.
  Duration age{};          // How long ago it came to that tick.

  Duration trail{};        // Of the server behind the clock that the room's players share.
  Duration input_delay{};  // By which they draw behind that clock.
  int lead_ticks = 0;      // A turn of this player's must arrive so long before its tick.
  // For each seat, the first tick for which it may yet send a turn.
  std::array<std::uint32_t, max_seats> known_until{};

  std::span<const Entry> entries() const { return std::span(entries_).first(count_); }
  // False if there is no room for it, or it is too far from `first_tick`.
  bool add(std::uint32_t at_tick, int seat, SeatInput input);
  Inputs inputs_at(std::uint32_t at_tick) const;

  bool operator==(const TurnStream&) const = default;

 private:
  std::size_t count_ = 0;
  std::array<Entry, max_entries> entries_{};
};

inline std::uint32_t check_hash(const GameState& state) {
  return static_cast<std::uint32_t>(hash_of(state));
}

}  // namespace pacman::protocol
