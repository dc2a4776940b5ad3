// A group's hash is the scrambled sum of its fields' hashes, each times a key for its number. A
// default hashes to 0, and 0 scrambles to 0, so a new field changes no recorded hash.

#include <bit>
#include <cstring>

#include <pacman/fields.hpp>

#include "random.hpp"

namespace pacman {
namespace {

constexpr auto keys = [] {
  std::array<std::uint64_t, 64> odd{};
  for (std::size_t number = 0; number < odd.size(); ++number)
    odd[number] = scramble(number + 1) | 1U;
  return odd;
}();

/// Sixty-four dots count as one field.
std::uint64_t hash_field(const DotBits& dots, const DotBits& /*standard*/) {
  static_assert(std::endian::native == std::endian::little, "hashes would differ from others'");
  std::uint64_t sum = 0;
  for (std::size_t number = 0; number < dots.size() / 8; ++number) {
    std::uint64_t word = 0;
    std::memcpy(&word, &dots[8 * number], 8);
    if (word != 0) sum += keys[number] * scramble(word);
  }
  return scramble(sum);
}

template <typename Value>
std::uint64_t hash_field(const Value& value, const Value& standard) {
  if constexpr (std::is_scalar_v<Value>) {
    return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(standard);
  } else {
    if constexpr (!requires { value.size(); }) {
      if (value == standard) return 0;  // The same result, but sooner, for an empty seat.
    }
    std::uint64_t sum = 0;
    for_each_field(value, [&](int number, const auto& field, const auto& usual, std::int64_t) {
      sum += keys[number] * hash_field(field, usual);
    });
    return scramble(sum);
  }
}

}  // namespace

std::uint64_t hash_of(const GameState& state) {
  static constexpr GameState standard;
  return hash_field(state, standard);
}

}  // namespace pacman
