#include "protocol/wire/datagram.hpp"

#include <flatbuffers/base.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace pacman::protocol {
namespace {

constexpr std::uint8_t open_kind = 0;
constexpr std::uint8_t sealed_kind = 1;

}  // namespace

void Buffer::resize(std::size_t size) {
  if (size > bytes_.size()) throw std::length_error("a message is too large for a datagram");
  size_ = size;
}

void Buffer::assign(Bytes bytes) {
  size_ = 0;
  append(bytes);
}

void Buffer::append(Bytes bytes) {
  const std::size_t end = size_;
  resize(end + bytes.size());
  std::copy(bytes.begin(), bytes.end(), bytes_.begin() + end);
}

std::array<std::uint8_t, open_header_bytes> open_header() {
  return {protocol_version, open_kind, 'P', 'A', 'C', 'M', 'A', 'N'};
}

std::array<std::uint8_t, sealed_header_bytes> write_header(const SealedHeader& header) {
  const std::array numbers{flatbuffers::EndianScalar(header.connection),
                           flatbuffers::EndianScalar(header.counter)};
  std::array<std::uint8_t, sealed_header_bytes> bytes{protocol_version, sealed_kind};
  std::memcpy(&bytes[2], numbers.data(), sizeof numbers);
  return bytes;
}

std::optional<int> open_version(Bytes datagram) {
  const auto expected = open_header();
  if (datagram.size() < expected.size() || datagram.size() > max_datagram_bytes ||
      !std::equal(expected.begin() + 1, expected.end(), datagram.begin() + 1)) {
    return std::nullopt;
  }
  return datagram[0];
}

std::optional<SealedHeader> sealed_header(Bytes datagram) {
  if (datagram.size() < sealing_bytes || datagram.size() > max_datagram_bytes ||
      datagram[0] != protocol_version || datagram[1] != sealed_kind) {
    return std::nullopt;
  }
  std::array<std::uint64_t, 2> numbers{};
  std::memcpy(numbers.data(), &datagram[2], sizeof numbers);
  return SealedHeader{flatbuffers::EndianScalar(numbers[0]), flatbuffers::EndianScalar(numbers[1])};
}

}  // namespace pacman::protocol
