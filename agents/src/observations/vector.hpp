#pragma once

// The `vector` observation: the game as it stands, with nothing worked out for the agent.

#include <cstddef>

#include <pacman/state.hpp>

namespace pacman::agents {

/// In floats, each from -1 to 1.
std::size_t vector_length(const Maze& maze);

void write_vector(const Maze& maze, const GameState& state, int seat, std::byte* out);

}  // namespace pacman::agents
