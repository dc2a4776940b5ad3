#pragma once

// For the few tests in a tick that go either way at random. A branch that the processor guesses
// wrongly costs as much as a hundred instructions.

#include <bit>
#include <cstdint>

namespace pacman {

constexpr int only_if(bool condition, int value) { return value & -int{condition}; }

/// Calls `visit` with the place of each bit that is set, lowest first.
constexpr void for_each_bit(std::uint64_t bits, auto visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace pacman
