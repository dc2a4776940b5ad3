#include "protocol/wire/link_quality.hpp"

#include <algorithm>
#include <cmath>

namespace pacman::protocol {
namespace {

constexpr double tolerated_turn_loss = 7e-5;
constexpr int most_copies = 8;
constexpr std::chrono::milliseconds scheduling_slack(5);

}  // namespace

void LinkQuality::observe_loss(const ReplayWindow& window) {
  loss_ = window.missing() / std::max(1.0, static_cast<double>(window.expected()));
  // A link is taken to lose a tenth until enough datagrams say otherwise.
  const double feared = (window.missing() + 2.0) / (window.expected() + 20.0);
  const double needed = std::ceil(std::log(tolerated_turn_loss) / std::log(feared));
  copies_ = static_cast<int>(std::min<double>(needed, most_copies));
}

Duration LinkQuality::margin() const {
  return 3 * round_trip_.spread() + duration_of_ticks(copies_ - 1) + scheduling_slack;
}

Duration LinkQuality::dropout() const {
  // Half as many again as `copies`, since heartbeats are many and a false alarm is felt.
  const int heartbeats = copies_ * 3 / 2 + 1;
  return duration_of_ticks(heartbeats * ticks_per_heartbeat) + 3 * round_trip_.spread();
}

}  // namespace pacman::protocol
