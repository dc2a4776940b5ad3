// A replay in the fewest bytes: about one for each turn that makes a difference. docs/replays.md
// gives the format.
#pragma once

#include <optional>

#include "protocol/game/packing.hpp"
#include "protocol/game/round_replay.hpp"

namespace pacman::protocol {

// In all of its games together, since unpacking has to play them.
inline constexpr std::uint32_t most_packed_ticks = 60 * ticks_per_minute;

// Nothing if it is longer than that.
std::optional<packing::Buffer> pack_replay(const RoundReplay& round);
// Gives a replay file, unless `in` fails. Throws InputError.
packing::Buffer unpack_replay(packing::Unpacker& in);

}  // namespace pacman::protocol
