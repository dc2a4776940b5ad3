#pragma once

#include <string>

#include <pacman/state.hpp>

namespace pacman::cli {

/// A state as one JSON object, with no newline.
std::string trace_line(const GameState& state);

/// hash_of, as 16 hexadecimal digits.
std::string hash_text(const GameState& state);

}  // namespace pacman::cli
