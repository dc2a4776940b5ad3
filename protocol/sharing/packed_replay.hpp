// A replay in the fewest bytes: about one for each turn that makes a difference. docs/replays.md
// gives the format.
#pragma once

#include <optional>

#include "protocol/game/packing.hpp"
#include "protocol/game/round_replay.hpp"
#include "protocol/sharing/reading/unpacked_replay.hpp"

namespace pacman::protocol {

// Nothing if it is longer than `most_packed_ticks`.
std::optional<packing::Buffer> pack_replay(const RoundReplay& round);

}  // namespace pacman::protocol
