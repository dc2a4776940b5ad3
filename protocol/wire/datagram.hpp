#pragma once

// Every datagram begins with the protocol's version and its own kind. Numbers are little-endian.
//
//   open:    version | 0 | "PACMAN" | a FlatBuffer | zeros
//   sealed:  version | 1 | connection, 8 bytes | counter, 8 | a FlatBuffer, encrypted | tag, 16
//
// A sealed datagram names its connection, so that a peer can change address or transport without a
// new handshake. Its counter is the nonce, and lets a repeat be dropped before it is decrypted.
// None is larger than the internet carries in one piece, since a lost fragment loses them all.
//
// The eight bytes of an open header keep this meaning in every version, so that any two programs
// can tell each other which version they speak.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "protocol/crypto.hpp"

namespace pacman::protocol {

inline constexpr std::uint8_t protocol_version = 2;

inline constexpr std::size_t max_datagram_bytes = 1200;
inline constexpr std::size_t open_header_bytes = 8;
inline constexpr std::size_t sealed_header_bytes = 18;
inline constexpr std::size_t tag_bytes = 16;
inline constexpr std::size_t sealing_bytes = sealed_header_bytes + tag_bytes;
inline constexpr std::size_t max_message_bytes = max_datagram_bytes - sealing_bytes;
// A client pads what it sends in the open to this, because no answer may be larger.
inline constexpr std::size_t padded_query_bytes = 400;

// Room for one datagram or message, aligned as FlatBuffers needs.
class Buffer {
 public:
  // Throws std::length_error for more than a datagram holds.
  void resize(std::size_t size);
  void assign(Bytes bytes);
  void append(Bytes bytes);

  std::uint8_t* data() { return bytes_.data(); }
  std::size_t size() const { return size_; }
  Bytes bytes() const { return {bytes_.data(), size_}; }

 private:
  alignas(8) std::array<std::uint8_t, max_datagram_bytes> bytes_;
  std::size_t size_ = 0;
};

using ConnectionId = std::uint64_t;

struct SealedHeader {
  ConnectionId connection = 0;
  std::uint64_t counter = 0;
};

std::array<std::uint8_t, open_header_bytes> open_header();
std::array<std::uint8_t, sealed_header_bytes> write_header(const SealedHeader& header);

// The version that an open datagram speaks; nothing if it is not one.
std::optional<int> open_version(Bytes datagram);
std::optional<SealedHeader> sealed_header(Bytes datagram);

}  // namespace pacman::protocol
