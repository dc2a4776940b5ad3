#pragma once

// What one direction of a network does to datagrams. The same seed does the same on any machine.

#include <cstdint>
#include <random>
#include <vector>

#include "protocol/time.hpp"

namespace pacman::test {

using Datagram = std::vector<std::uint8_t>;

// All but the round trip apply to each direction by itself.
struct Conditions {
  protocol::Duration round_trip{};
  protocol::Duration jitter{};  // Either way, evenly spread, so datagrams overtake each other.
  double loss = 0;
  double burst = 0;  // The chance that a loss takes the next datagram too, on top of `loss`.
  double duplicates = 0;
  double corruption = 0;
  int bytes_per_second = 0;  // Beyond this, datagrams queue. 0 is no limit.
};

class LinkEmulator {
 public:
  struct Copy {
    protocol::Duration delay;
    Datagram bytes;
  };

  explicit LinkEmulator(std::uint64_t seed) : random_(seed) {}
  // `now` matters only with `bytes_per_second`.
  std::vector<Copy> carry(const Conditions& conditions, const Datagram& datagram,
                          protocol::Time now = {});

 private:
  double fraction();

  std::mt19937_64 random_;
  protocol::Time busy_until_;
  bool lost_last_ = false;
};

}  // namespace pacman::test
