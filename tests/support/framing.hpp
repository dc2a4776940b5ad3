#pragma once

// Several messages in one file or fuzzer input: each has two bytes of length, low byte first.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace pacman::test {

inline std::vector<std::span<const std::uint8_t>> unframe(std::span<const std::uint8_t> bytes,
                                                          std::size_t longest) {
  std::vector<std::span<const std::uint8_t>> messages;
  while (bytes.size() >= 2) {
    const std::size_t length = std::min<std::size_t>(
        {std::size_t{bytes[0]} + std::size_t{bytes[1]} * 256, bytes.size() - 2, longest});
    messages.push_back(bytes.subspan(2, length));
    bytes = bytes.subspan(2 + length);
  }
  return messages;
}

}  // namespace pacman::test
