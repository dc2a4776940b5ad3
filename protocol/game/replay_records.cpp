#include "protocol/game/replay_records.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include <pacman/input_error.hpp>

namespace pacman::protocol {
namespace {

constexpr std::uint8_t format = 1;
constexpr std::string_view magic = "PACPLAY";

/// The length, its complement, and the body's checksum. The complement tells a damaged length
/// from a file that was cut short.
constexpr std::size_t frame_bytes = 12;

/// FNV-1a: it catches accidents, and any change to a single byte, but not forgery.
std::uint32_t checksum(std::span<const std::uint8_t> bytes) {
  std::uint32_t sum = 0x811C9DC5;
  for (const std::uint8_t byte : bytes) sum = (sum ^ byte) * 0x01000193;
  return sum;
}

void append_word(std::vector<std::uint8_t>& file, std::uint32_t word) {
  for (int shift = 0; shift < 32; shift += 8)
    file.push_back(static_cast<std::uint8_t>(word >> shift));
}

std::uint32_t word_at(std::span<const std::uint8_t> bytes, std::size_t at) {
  std::uint32_t word = 0;
  for (int i = 0; i < 4; ++i) word |= std::uint32_t{bytes[at + i]} << (8 * i);
  return word;
}

}  // namespace

void append_signature(std::vector<std::uint8_t>& file) {
  file.push_back(format);
  file.insert(file.end(), magic.begin(), magic.end());
}

void append_record(std::vector<std::uint8_t>& file, std::span<const std::uint8_t> body) {
  const auto length = static_cast<std::uint32_t>(body.size());
  append_word(file, length);
  append_word(file, ~length);
  append_word(file, checksum(body));
  file.insert(file.end(), body.begin(), body.end());
}

RecordReader::RecordReader(std::span<const std::uint8_t> file) {
  if (file.size() <= magic.size() || !std::ranges::equal(file.subspan(1, magic.size()), magic)) {
    throw InputError("this is not a replay file");
  }
  if (file[0] != format) {
    throw InputError("this replay is in format " + std::to_string(file[0]) +
                     ", which this release cannot read");
  }
  rest_ = file.subspan(1 + magic.size());
}

std::optional<std::span<const std::uint8_t>> RecordReader::next() {
  if (rest_.size() < frame_bytes) return std::nullopt;
  const std::uint32_t length = word_at(rest_, 0);
  met_damage_ = word_at(rest_, 4) != ~length;
  if (met_damage_ || length > rest_.size() - frame_bytes) return std::nullopt;

  const auto body = rest_.subspan(frame_bytes, length);
  met_damage_ = word_at(rest_, 8) != checksum(body);
  if (met_damage_) return std::nullopt;
  body_.assign(body.begin(), body.end());
  rest_ = rest_.subspan(frame_bytes + length);
  return body_;
}

}  // namespace pacman::protocol
