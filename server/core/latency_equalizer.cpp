#include "server/core/latency_equalizer.hpp"

#include <algorithm>
#include <functional>

#include "protocol/wire/turn_stream.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Duration;

constexpr Duration max_input_delay = protocol::duration_of_ticks(3);
// Every clock in the room follows the trail, so it moves no faster than they can without a jump.
constexpr Duration trail_rise = 15ms;
constexpr Duration trail_fall = 5ms;
// Within this much of what is needed it hardly falls, so as not to waver with each measurement.
constexpr Duration trail_slack = 30ms;
constexpr Duration trail_creep = 1ms;
constexpr int updates_per_tick_of_lead = 2;

// For a turn to reach the server, all but surely.
Duration time_needed(const protocol::LinkQuality& link) {
  return link.round_trip() / 2 + link.margin();
}

}  // namespace

void LatencyEqualizer::update(const Links& links) {
  Duration needed{};
  std::array<Duration, max_seats> one_way{};
  const bool shared = max_seats - std::ranges::count(links, nullptr) >= 2;
  for (int seat = 0; seat < max_seats && shared; ++seat) {
    if (links[seat] == nullptr) continue;
    needed = std::max(needed, std::min<Duration>(time_needed(*links[seat]), protocol::max_trail));
    one_way[seat] = links[seat]->round_trip() / 2;
  }
  const Duration fall = shared && trail_ - needed < trail_slack ? trail_creep : trail_fall;
  trail_ += std::clamp(needed - trail_, -fall, trail_rise);

  // The delay hides half of the longest way between two players.
  std::ranges::sort(one_way, std::greater());
  input_delay_ = std::min((one_way[0] + one_way[1]) / 2, max_input_delay);

  for (int seat = 0; seat < max_seats; ++seat) update_lead(leads_[seat], links[seat]);
}

void LatencyEqualizer::update_lead(Lead& lead, const protocol::LinkQuality* link) const {
  // Less one, since the player's measurements are not quite ours.
  const auto ticks_spare = [&](Duration need) {
    return static_cast<int>(std::max<std::int64_t>(protocol::ticks_in(trail_ - need) - 1, 0));
  };
  // A player cannot shed it by looking away for a moment.
  lead.asked =
      link != nullptr ? ticks_spare(time_needed(*link)) : std::min(lead.asked, ticks_spare(0ms));
  lead.updates_short = lead.enforced < lead.asked ? lead.updates_short + 1 : 0;
  if (lead.updates_short % updates_per_tick_of_lead == 0)
    lead.enforced = std::min(lead.enforced + 1, lead.asked);
}

}  // namespace pacman::server
