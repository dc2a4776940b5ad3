#pragma once

// When a client sends an Input: at once for a turn, again on the next ticks in case that is lost,
// and otherwise at each heartbeat.

#include <optional>

#include "protocol/wire/link_quality.hpp"

namespace pacman::client {

class InputPacer {
 public:
  // Has the next Input leave at once, and that many in all on successive ticks.
  void hurry(int copies);
  void stop_hurrying() { copies_left_ = 0; }
  // Whether to send one now. `unanswered` is for turns that may have been lost despite the copies.
  bool take_due(protocol::Time now, bool unanswered, int heartbeat_ticks);

 private:
  std::optional<protocol::Time> last_sent_;
  int copies_left_ = 0;
};

}  // namespace pacman::client
