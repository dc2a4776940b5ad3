#pragma once

// The framing of a replay file: a signature, then records that can each be checked alone.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace pacman::protocol {

void append_signature(std::vector<std::uint8_t>& file);
void append_record(std::vector<std::uint8_t>& file, std::span<const std::uint8_t> body);

class RecordReader {
 public:
  /// Throws InputError unless the bytes begin with the signature of a format that we can read.
  explicit RecordReader(std::span<const std::uint8_t> file);

  /// The next body, aligned for FlatBuffers and good until the next call. Empty at the end, at a
  /// cut and at damage.
  std::optional<std::span<const std::uint8_t>> next();

  bool at_end() const { return rest_.empty(); }
  bool met_damage() const { return met_damage_; }

 private:
  std::span<const std::uint8_t> rest_;
  std::vector<std::uint8_t> body_;
  bool met_damage_ = false;
};

}  // namespace pacman::protocol
