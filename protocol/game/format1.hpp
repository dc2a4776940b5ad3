#pragma once

// Reads the replays and states that releases 1.0 and 1.1 stored.

#include <cstdint>
#include <optional>
#include <span>

#include "protocol/game/replay.hpp"

namespace pacman::protocol::format1 {

/// Takes any bytes. Whatever it returns is safe to step and to draw.
std::optional<GameState> decode_state(const Maze& maze, std::span<const std::uint8_t> bytes);

bool is_replay(std::span<const std::uint8_t> file);
// For a file that is one. These throw InputError.
ReplayHeader read_header(std::span<const std::uint8_t> file);
ReplayContents read_contents(std::span<const std::uint8_t> file);

}  // namespace pacman::protocol::format1
