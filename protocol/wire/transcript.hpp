#pragma once

// How a replay travels to a room's members: as its header and inputs, without the state of each
// second. That is a tenth of the size or less, and whoever has the rules makes the file from it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/crypto.hpp"
#include "protocol/game/replay.hpp"

namespace pacman::protocol {

// A game past any of these has no transcript. Five busy players fill one in an hour and a half.
inline constexpr std::size_t max_transcript_inputs = 80'000;
inline constexpr std::size_t max_transcript_names = 256;
inline constexpr std::uint32_t max_transcript_ticks = 4 * 3600 * ticks_per_second;
inline constexpr std::size_t max_transcript_bytes = 300'000;

// Its calls are ReplayWriter's.
class TranscriptWriter {
 public:
  TranscriptWriter(const ReplayHeader& header, const GameState& first_state);

  void record(const Inputs& inputs);
  void name_seat(int seat, std::string_view name, std::optional<int> colour);
  // Empty if the game was too long.
  std::string finish(const GameState& last_state) const;

 private:
  struct Entry {
    std::uint8_t after = 0;
    std::uint8_t seat = 0;
    SeatInput input;
  };

  bool is_too_long() const;

  std::vector<std::uint8_t> opening_;
  std::vector<Entry> entries_;
  std::vector<SeatName> names_;
  std::uint32_t tick_ = 0;
  std::uint32_t last_entry_tick_ = 0;
};

// The bytes of the replay's file. Takes any bytes, and gives nothing unless they lead to the state
// that they name, under rules that this release has.
std::optional<std::vector<std::uint8_t>> replay_from_transcript(Bytes transcript);

}  // namespace pacman::protocol
