#pragma once

#include <utility>

#include "protocol/time.hpp"

namespace pacman::client {

// How long an answer has been awaited. Nothing was asked while this program slept, so the wait
// starts afresh when it wakes.
class WaitTimer {
 public:
  void restart(protocol::Time now) { since_ = last_look_ = now; }

  // Call it each update: a long gap between two calls is what tells of a sleep.
  protocol::Duration waited(protocol::Time now) {
    if (now - std::exchange(last_look_, now) > shortest_sleep) since_ = now;
    return now - since_;
  }

 private:
  static constexpr std::chrono::seconds shortest_sleep{2};

  protocol::Time since_;
  protocol::Time last_look_;
};

}  // namespace pacman::client
