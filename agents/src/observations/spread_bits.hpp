#pragma once

// A state keeps a bit for each dot, and observations need a number for each.

#include <array>
#include <cstring>

#include <pacman/state.hpp>

namespace pacman::agents {

/// Writes `uneaten` or 0 for each of the first `dots`, and for up to seven more: it goes eight at a
/// time, from a table.
template <typename Value, int uneaten>
void spread_bits(const GameState& state, int dots, void* out) {
  using Eight = std::array<Value, 8>;
  static constexpr auto table = [] {
    std::array<Eight, 256> rows{};
    for (unsigned byte = 0; byte < rows.size(); ++byte) {
      for (unsigned bit = 0; bit < 8; ++bit) {
        rows[byte][bit] = static_cast<Value>((byte >> bit & 1U) != 0 ? uneaten : 0);
      }
    }
    return rows;
  }();
  const int bytes = (dots + 7) / 8;
  for (int byte = 0; byte < bytes; ++byte) {
    std::memcpy(static_cast<char*>(out) + byte * sizeof(Eight), &table[state.dots[byte]],
                sizeof(Eight));
  }
}

}  // namespace pacman::agents
