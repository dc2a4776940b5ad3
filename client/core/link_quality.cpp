#include "client/core/link_quality.hpp"

#include <algorithm>
#include <cmath>

#include "protocol/wire/server_messages.hpp"

namespace pacman::client {
namespace {

using namespace std::chrono_literals;
using protocol::Duration;

constexpr double tolerated_turn_loss = 1e-4;
constexpr int most_copies = 8;
constexpr Duration scheduling_slack = 5ms;
constexpr Duration caution_per_late_turn = 10ms;
constexpr Duration most_caution = 80ms;
constexpr int caution_fades_slower_than_time_by = 2000;

}  // namespace

void LinkQuality::observe_loss(const protocol::ReplayWindow& window) {
  loss_ = window.missing() / std::max(1.0, static_cast<double>(window.expected()));
  // A link is taken to lose a tenth until enough datagrams say otherwise.
  const double feared = (window.missing() + 2.0) / (window.expected() + 20.0);
  const double needed = std::ceil(std::log(tolerated_turn_loss) / std::log(feared));
  copies_ = static_cast<int>(std::min<double>(needed, most_copies));
}

void LinkQuality::observe_late_turn() {
  caution_ = std::min(caution_ + caution_per_late_turn, most_caution);
}

void LinkQuality::pass_time(Duration elapsed) {
  caution_ = std::max(Duration(0), caution_ - elapsed / caution_fades_slower_than_time_by);
}

Duration LinkQuality::prediction_lead() const {
  const Duration repeats = protocol::duration_of_ticks(copies_ - 1);
  return round_trip() + 3 * round_trip_.spread() + repeats + scheduling_slack + caution_;
}

Duration LinkQuality::interpolation_delay(Duration arrival_spread) const {
  const int lost_in_a_row = (loss_ > 0.01 ? 1 : 0) + (loss_ > 0.1 ? 1 : 0);
  return protocol::duration_of_ticks(protocol::ticks_per_snapshot * (1 + lost_in_a_row)) +
         3 * arrival_spread + scheduling_slack;
}

}  // namespace pacman::client
