#pragma once

#include <array>
#include <cstddef>

#include "protocol/time.hpp"

namespace pacman::client {

// The typical value and spread of a noisy measurement. One wild sample moves neither by much.
class Estimate {
 public:
  void add(protocol::Duration sample);
  // Forgets the value but not the spread, which belongs to the network.
  void restart() { count_ = 0; }

  bool is_known() const { return count_ > 0; }
  protocol::Duration typical() const { return median_; }
  // The mean distance of a sample from the typical value.
  protocol::Duration spread() const { return spread_; }

 private:
  std::array<protocol::Duration, 15> samples_{};
  std::size_t count_ = 0;
  protocol::Duration median_{};
  protocol::Duration spread_ = std::chrono::milliseconds(10);
};

}  // namespace pacman::client
