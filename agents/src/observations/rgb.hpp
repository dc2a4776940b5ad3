#pragma once

// The `rgb` observation: the maze in the game's own pixels, three bytes each. Unlike the window's
// picture, nothing in it blinks or flashes, so no frame that an agent is shown hides anything.

#include <cstdint>
#include <span>
#include <vector>

#include <pacman/state.hpp>

namespace pacman::agents {

inline constexpr int rgb_channels = 3;

std::vector<std::uint8_t> picture_of_walls(const Maze& maze);

/// Adds the rest to a copy of that. The seat's own actor is yellow, or edged with yellow.
void add_to_picture(const Maze& maze, const GameState& state, int seat,
                    std::span<std::uint8_t> picture);

}  // namespace pacman::agents
