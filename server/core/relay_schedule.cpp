#include "server/core/relay_schedule.hpp"

#include <algorithm>
#include <utility>

#include "protocol/wire/link_quality.hpp"

namespace pacman::server {
namespace {

// Datagrams a second, which keeps a player under 5 kB. Only a full room's busiest moments reach it,
// or a flood of turns. News is then gathered for a few ticks.
constexpr int budget = 23;
constexpr int ticks_to_gather = 3;
constexpr int datagram_cost = ticks_per_second;
constexpr int most_credit = 8 * datagram_cost;
// Repeats must leave enough for fresh news.
constexpr int least_credit_to_repeat = most_credit / 2;

}  // namespace

void RelaySchedule::mark_due(int source) {
  for (int seat = 0; seat < max_seats; ++seat) followers_[seat].news |= seat != source;
}

void RelaySchedule::tick() {
  for (Follower& follower : followers_) {
    if (follower.quiet_ticks < protocol::ticks_per_heartbeat) ++follower.quiet_ticks;
    follower.credit = std::min(follower.credit + budget, most_credit);
  }
}

bool RelaySchedule::is_due(int seat) const {
  const Follower& follower = followers_[seat];
  if (!follower.has) return false;
  if (follower.news)
    return follower.credit >= datagram_cost || follower.quiet_ticks >= ticks_to_gather;
  return follower.quiet_ticks >= (follower.repeat ? 1 : protocol::ticks_per_heartbeat);
}

void RelaySchedule::note_sent(int seat, bool lossy) {
  Follower& follower = followers_[seat];
  follower.credit = std::max(follower.credit - datagram_cost, 0);
  follower.repeat =
      std::exchange(follower.news, false) && lossy && follower.credit >= least_credit_to_repeat;
  follower.quiet_ticks = 0;
}

}  // namespace pacman::server
