// Reads what packed_replay.hpp writes.
#pragma once

#include <cstdint>

#include <pacman/rules.hpp>

#include "protocol/game/packing.hpp"

namespace pacman::protocol {

// In all of its games together, since unpacking has to play them.
inline constexpr std::uint32_t most_packed_ticks = 60 * ticks_per_minute;

// Any higher code is a turn: 4 times the ticks since the last code, plus its direction, plus this.
enum class PackedCode : std::uint8_t { seat, change, name, end };
inline constexpr std::uint32_t first_turn_code = 4;

// Gives a replay file, unless `in` fails. Throws InputError.
packing::Buffer unpack_replay(packing::Unpacker& in);

}  // namespace pacman::protocol
