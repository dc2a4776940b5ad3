#pragma once

// Numbers and text as states and replays hold them.

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace pacman::protocol::packing {

using Bytes = std::span<const std::uint8_t>;
using Buffer = std::vector<std::uint8_t>;

/// Seven bits a byte, lowest first (LEB128). A signed type goes as 0, -1, 1, -2 and so on (zigzag).
template <typename Out, typename Number>
Out put_number(Out out, Number number) {
  auto bits = static_cast<std::uint64_t>(number);
  if constexpr (std::is_signed_v<Number>) bits = number < 0 ? ~(bits << 1U) : bits << 1U;
  for (; bits >= 0x80; bits >>= 7U) *out++ = static_cast<std::uint8_t>(bits | 0x80U);
  *out++ = static_cast<std::uint8_t>(bits);
  return out;
}

void append_numbers(Buffer& out, auto... numbers) {
  (put_number(std::back_inserter(out), numbers), ...);
}

/// Text or bytes, after their length.
void append_sized(Buffer& out, const auto& bytes) {
  append_numbers(out, bytes.size());
  out.insert(out.end(), bytes.begin(), bytes.end());
}

inline void append_word(Buffer& out, std::uint32_t word) {
  for (int shift = 0; shift < 32; shift += 8)
    out.push_back(static_cast<std::uint8_t>(word >> shift));
}

/// FNV-1a, which can be carried on from `sum`. It catches accidents, and any change to a single
/// byte, but not forgery.
inline std::uint32_t checksum(Bytes bytes, std::uint32_t sum = 0x811C9DC5) {
  for (const std::uint8_t byte : bytes) sum = (sum ^ byte) * 0x01000193;
  return sum;
}

/// Takes any bytes. Once it has failed it gives only zeros, so `good` need be asked only at the
/// end.
class Unpacker {
 public:
  explicit Unpacker(Bytes bytes) : rest_(bytes) {}

  bool good() const { return good_; }
  Bytes rest() const { return rest_; }
  void require(bool holds) {
    if (holds) return;
    good_ = false;
    rest_ = {};
  }

  Bytes bytes(std::size_t count) {
    require(count <= rest_.size());
    const Bytes taken = rest_.first(std::min(count, rest_.size()));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }
  std::uint8_t byte() {
    const Bytes one = bytes(1);
    return one.empty() ? 0 : one[0];
  }
  std::uint32_t word() {
    std::uint32_t word = 0;
    for (int shift = 0; shift < 32; shift += 8) word |= std::uint32_t{byte()} << shift;
    return word;
  }

  /// Fails for a value that the type cannot hold.
  template <typename Number>
  Number number() {
    std::uint64_t bits = 0;
    std::uint8_t next = 0x80;
    for (int shift = 0; next >= 0x80 && shift < 64; shift += 7) {
      next = byte();
      bits |= std::uint64_t{next & 0x7FU} << shift;
    }
    if constexpr (std::is_signed_v<Number>) bits = (bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U;
    require(next < 0x80 && static_cast<std::uint64_t>(static_cast<Number>(bits)) == bits);
    return good_ ? static_cast<Number>(bits) : Number{};
  }

  Bytes sized() { return bytes(number<std::uint32_t>()); }
  std::string text() {
    const Bytes letters = sized();
    return {letters.begin(), letters.end()};
  }

 private:
  Bytes rest_;
  bool good_ = true;
};

}  // namespace pacman::protocol::packing
