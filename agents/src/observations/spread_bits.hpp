#pragma once

// A state keeps a bit for each dot, and observations need a number for each.

#include <array>
#include <cstring>

#include <pacman/state.hpp>

namespace pacman::agents {

/// For each byte, `set` or 0 for each of its bits.
template <typename Value, int set>
inline constexpr auto spread_bytes = [] {
  std::array<std::array<Value, 8>, 256> rows{};
  for (unsigned byte = 0; byte < rows.size(); ++byte) {
    for (unsigned bit = 0; bit < 8; ++bit) {
      rows[byte][bit] = static_cast<Value>((byte >> bit & 1U) != 0 ? set : 0);
    }
  }
  return rows;
}();

/// Writes `uneaten` or 0 for each of the first `dots`, and for up to seven more.
template <typename Value, int uneaten>
void spread_bits(const GameState& state, int dots, void* out) {
  constexpr std::size_t row = 8 * sizeof(Value);
  const int bytes = (dots + 7) / 8;
#pragma GCC unroll 8
  for (int byte = 0; byte < bytes; ++byte) {
    std::memcpy(static_cast<char*>(out) + byte * row,
                &spread_bytes<Value, uneaten>[state.dots[byte]], row);
  }
}

}  // namespace pacman::agents
