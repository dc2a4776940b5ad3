#include "client/core/input_pacer.hpp"

#include <algorithm>

namespace pacman::client {
namespace {

using namespace std::chrono_literals;

// Each is a little under a whole number of ticks, so that a caller at 60 Hz keeps to that.
constexpr auto hurried_interval = 13ms;
constexpr auto unanswered_interval = 40ms;
constexpr auto heartbeat_early_by = 3ms;

}  // namespace

void InputPacer::hurry(int copies) {
  copies_left_ = std::max(copies_left_, copies);
  last_sent_.reset();
}

bool InputPacer::take_due(protocol::Time now, bool unanswered, int heartbeat_ticks) {
  protocol::Duration interval = protocol::duration_of_ticks(heartbeat_ticks) - heartbeat_early_by;
  if (unanswered) interval = unanswered_interval;
  if (copies_left_ > 0) interval = hurried_interval;
  if (last_sent_ && now - *last_sent_ < interval) return false;
  last_sent_ = now;
  copies_left_ = std::max(copies_left_ - 1, 0);
  return true;
}

}  // namespace pacman::client
