#include "tests/network/simulator/link_emulator.hpp"

#include <algorithm>
#include <cmath>

namespace pacman::test {

// The standard's distributions differ between libraries.
double LinkEmulator::fraction() { return std::ldexp(static_cast<double>(random_() >> 11U), -53); }

std::vector<LinkEmulator::Copy> LinkEmulator::carry(const Conditions& conditions,
                                                    const Datagram& datagram, protocol::Time now) {
  busy_until_ = std::max(busy_until_, now);
  if (conditions.bytes_per_second > 0)
    busy_until_ +=
        protocol::Duration(std::chrono::seconds(datagram.size())) / conditions.bytes_per_second;
  lost_last_ = (lost_last_ && fraction() < conditions.burst) || fraction() < conditions.loss;
  if (lost_last_) return {};

  std::vector<Copy> copies(fraction() < conditions.duplicates ? 2 : 1, {{}, datagram});
  for (Copy& copy : copies) {
    const auto jitter =
        std::chrono::duration_cast<protocol::Duration>(conditions.jitter * (2 * fraction() - 1));
    copy.delay =
        busy_until_ - now + std::max(protocol::Duration(0), conditions.round_trip / 2 + jitter);
    if (!datagram.empty() && fraction() < conditions.corruption) {
      const std::uint64_t bit = random_() % (8 * datagram.size());
      copy.bytes[bit / 8] ^= static_cast<std::uint8_t>(1U << (bit % 8));
    }
  }
  return copies;
}

}  // namespace pacman::test
