#pragma once

#include <string>

#include <pacman/state.hpp>

namespace pacman::cli {

/// A state as one JSON object, with no newline.
std::string trace_line(const GameState& state);

}  // namespace pacman::cli
