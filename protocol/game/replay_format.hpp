#pragma once

// What the writer and the readers of replays share.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/game/packing.hpp"
#include "protocol/game/replay.hpp"

namespace pacman::protocol::replay_format {

using packing::Buffer;
using packing::Bytes;

/// The format comes first.
inline constexpr std::array<std::uint8_t, 8> signature{2, 'P', 'A', 'C', 'P', 'L', 'A', 'Y'};
/// Ends a complete replay. Neither turns nor UTF-8 text hold these bytes.
inline constexpr std::array<std::uint8_t, 4> trailer{0xFF, 0xFE, 0xFD, 0xFC};

/// So seeking never steps further than this, whatever a file claims.
inline constexpr std::uint32_t most_ticks_between_states = 10 * 60 * ticks_per_second;

// In a frame's body, a byte below the first is a turn: 4 times its tick, plus its direction.
inline constexpr std::uint8_t select_seat = 4 * ticks_per_second;  ///< Plus the seat.
inline constexpr std::uint8_t begin_record = 0xFF;

/// A reader passes over a kind that it does not know, if that is `first_optional` or above.
enum class Record : std::uint8_t { ticks, hash, state, change, name, first_optional = 64 };

/// `sum` is the checksum of the file so far, and is brought up to date.
void append_frame(Buffer& file, std::uint32_t& sum, Bytes body);

struct Frames {
  std::vector<Bytes> bodies;
  bool complete = false;
  bool damaged = false;
  std::uint32_t checksum = 0;  ///< Of the file, up to the end of these.
};
/// Stops at a cut, at damage, or with `most` frames. Throws InputError for another signature.
Frames split_frames(Bytes file, std::size_t most);
/// The same for a later part of a file, after frames that came to that `sum`.
Frames split_more_frames(Bytes rest, std::uint32_t sum, std::size_t most);

[[noreturn]] void refuse_format(int format);
[[noreturn]] void refuse_start();
[[noreturn]] void refuse_rules();
/// Sets the options, and the maze if it has none yet. Throws InputError or UnknownRules.
void complete_header(ReplayHeader& header, std::span<const std::int32_t> option_numbers,
                     const std::string& picture);

/// Throws UnknownRules.
const Rules& rules_of(const ReplayHeader& header);

/// The seat's entry for that tick, which is no earlier than the last.
SeatInput& input_at(std::vector<TimedInputs>& inputs, std::uint32_t tick, int seat);
/// The highest score that these inputs take out of the game, or 0.
std::uint32_t best_leaver(const GameState& state, const Inputs& inputs);

// Of today's format. These throw InputError.
ReplayHeader read_header(Bytes file);
ReplayContents read_contents(Bytes file, std::shared_ptr<const Maze> maze);
void read_more(ReplayContents& replay, Bytes more);

}  // namespace pacman::protocol::replay_format
