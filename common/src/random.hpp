#pragma once

// Our own generator, because the standard distributions differ between standard libraries.

#include <cstdint>

namespace pacman {

/// SplitMix64's finaliser: every bit of the result depends on every bit of `value`.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
  return value ^ (value >> 31U);
}

constexpr std::uint32_t generator_from(std::uint64_t seed) {
  return static_cast<std::uint32_t>(scramble(seed + 0x9E3779B97F4A7C15));
}

/// A number from 0 to `limit` - 1. Any value of `generator` is a good one.
constexpr int draw(std::uint32_t& generator, int limit) {
  generator += 0x9E3779B9;
  return static_cast<int>((scramble(generator) >> 32U) * limit >> 32U);
}

}  // namespace pacman
