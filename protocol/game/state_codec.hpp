#pragma once

// A state as bytes, for the wire and for files. docs/replays.md gives the format.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <pacman/state.hpp>

namespace pacman::protocol {

/// The most that this release writes, for any game on any maze.
inline constexpr std::size_t max_state_bytes = 700;

/// Replaces `out`, and allocates nothing once that has room.
void encode_state(const Maze& maze, const GameState& state, std::vector<std::uint8_t>& out);

/// Takes any bytes at any alignment. Whatever it returns is safe to step and to draw.
std::optional<GameState> decode_state(const Maze& maze, std::span<const std::uint8_t> bytes);

}  // namespace pacman::protocol
