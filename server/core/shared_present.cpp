#include "server/core/shared_present.hpp"

#include <algorithm>
#include <functional>

#include "protocol/wire/turn_stream.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Duration;

constexpr Duration max_input_delay = protocol::duration_of_ticks(3);
// Every clock in the room follows the trail, so it must not waver with each measurement.
constexpr Duration trail_fall_per_update = 1ms;
constexpr int updates_per_tick_of_notice = 2;

// For a turn to reach the server, all but surely.
Duration time_needed(const protocol::LinkQuality& link) {
  return link.round_trip() / 2 + link.margin();
}

}  // namespace

void SharedPresent::update(const Links& links) {
  if (max_seats - std::ranges::count(links, nullptr) < 2) {
    *this = {};
    return;
  }

  Duration slowest{};
  std::array<Duration, max_seats> one_way{};
  for (int seat = 0; seat < max_seats; ++seat) {
    if (links[seat] == nullptr) continue;
    slowest = std::max(slowest, time_needed(*links[seat]));
    one_way[seat] = links[seat]->round_trip() / 2;
  }
  trail_ =
      std::min<Duration>(std::max(slowest, trail_ - trail_fall_per_update), protocol::max_trail);

  // The delay hides half of the longest way between two players.
  std::ranges::sort(one_way, std::greater());
  input_delay_ = std::min((one_way[0] + one_way[1]) / 2, max_input_delay);

  for (int seat = 0; seat < max_seats; ++seat) {
    Notice& notice = notices_[seat];
    const Duration spare = links[seat] != nullptr ? trail_ - time_needed(*links[seat]) : 0ms;
    // Less one, since the player's measurements are not quite ours.
    notice.asked = static_cast<int>(std::max<std::int64_t>(protocol::ticks_in(spare) - 1, 0));
    notice.updates_short = notice.enforced < notice.asked ? notice.updates_short + 1 : 0;
    if (notice.updates_short % updates_per_tick_of_notice == 0)
      notice.enforced = std::min(notice.enforced + 1, notice.asked);
  }
}

}  // namespace pacman::server
