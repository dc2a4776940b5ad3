#pragma once

#include <array>
#include <cstddef>

#include "protocol/time.hpp"

namespace pacman::protocol {

// The typical value and spread of a noisy measurement. One wild sample moves neither by much.
class Estimate {
 public:
  void add(Duration sample);
  // Forgets the value but not the spread, which belongs to the network.
  void restart() { count_ = 0; }

  bool is_known() const { return count_ > 0; }
  Duration typical() const { return median_; }
  // The mean distance of a sample from the typical value.
  Duration spread() const { return spread_; }

 private:
  std::array<Duration, 15> samples_{};
  std::size_t count_ = 0;
  Duration median_{};
  Duration spread_ = std::chrono::milliseconds(10);
};

}  // namespace pacman::protocol
