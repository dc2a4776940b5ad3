#pragma once

// The server's own time: the real time, less whatever part of each stall was too long to catch up.
// Time-outs use it too, so nobody is dropped for a silence that was the server's own.

#include <algorithm>
#include <optional>

#include "protocol/time.hpp"

namespace pacman::server {

class Clock {
 public:
  protocol::Time now() const { return now_; }
  protocol::Time to_real(protocol::Time time) const { return time + lost_; }

  // `deadline` is when work was due, on this clock. Returns the time that was given up.
  protocol::Duration advance_to(protocol::Time real, std::optional<protocol::Time> deadline) {
    now_ = real - lost_;
    if (!deadline) return {};
    const auto excess = std::max(protocol::Duration(0), now_ - *deadline - max_catch_up);
    now_ -= excess;
    lost_ += excess;
    return excess;
  }

 private:
  // Just short of 50 ms, which would take in a fourth tick.
  static constexpr std::chrono::milliseconds max_catch_up{49};

  protocol::Time now_;
  protocol::Duration lost_{};
};

}  // namespace pacman::server
