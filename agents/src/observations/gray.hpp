#pragma once

// The `gray` observation: the picture that networks made for Atari games take. It is drawn at its
// own size, since shrinking the `rgb` one would lose dots and give different things the same shade.

#include <cstdint>
#include <span>
#include <vector>

#include <pacman/state.hpp>

namespace pacman::agents {

inline constexpr int gray_side = 84;

std::vector<std::uint8_t> gray_walls(const Maze& maze);

/// Adds the rest to a copy of those.
void add_to_gray(const Maze& maze, const GameState& state, int seat,
                 std::span<std::uint8_t> picture);

}  // namespace pacman::agents
