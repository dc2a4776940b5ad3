#pragma once

// One connection's encryption: ChaCha20-Poly1305, with a key for each direction and the datagram's
// counter as the nonce.

#include <bitset>
#include <cstdint>
#include <optional>

#include "protocol/crypto.hpp"
#include "protocol/wire/datagram.hpp"

namespace pacman::protocol {

// Lets each counter through once, in any order, unless it is far behind the newest.
class ReplayWindow {
 public:
  static constexpr std::size_t length = 256;

  bool is_fresh(std::uint64_t counter) const;
  void mark(std::uint64_t counter);
  bool is_newest(std::uint64_t counter) const { return counter == newest_; }

  // Of the latest counters, how many were due and how many have not come.
  int expected() const;
  int missing() const { return expected() - static_cast<int>(seen_.count()); }

 private:
  std::bitset<length> seen_;  // Bit i stands for newest_ - i.
  std::uint64_t oldest_ = 0;
  std::uint64_t newest_ = 0;
};

class Cipher {
 public:
  Cipher(ConnectionId id, const SessionKeys& keys, std::uint64_t first_counter);
  Cipher(const Cipher&) = delete;  // Two copies would use one nonce twice.
  Cipher& operator=(const Cipher&) = delete;
  ~Cipher();

  ConnectionId id() const { return id_; }
  const ReplayWindow& window() const { return window_; }

  void seal(Bytes message, Buffer& datagram);
  // Gives the datagram's counter. One that is forged, altered or repeated changes nothing.
  std::optional<std::uint64_t> open(Bytes datagram, Buffer& message);

 private:
  ConnectionId id_;
  SessionKeys keys_;
  std::uint64_t next_counter_;
  ReplayWindow window_;
};

}  // namespace pacman::protocol
