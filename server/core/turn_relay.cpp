#include "server/core/turn_relay.hpp"

#include <algorithm>
#include <utility>

#include "protocol/wire/link_quality.hpp"

namespace pacman::server {
namespace {

// So that one player's flood of turns is no flood for the others.
constexpr int most_sent_in_a_tick = 2;
// Repeats stop at this many datagrams a second. By then each piece of news soon repeats the last.
constexpr int repeat_budget = 22;
constexpr int datagram_cost = ticks_per_second;
constexpr int most_credit = 4 * datagram_cost;

}  // namespace

void TurnRelay::announce(int source) {
  for (int seat = 0; seat < max_seats; ++seat) followers_[seat].news |= seat != source;
}

void TurnRelay::tick() {
  for (Follower& follower : followers_) {
    if (follower.quiet_ticks < protocol::ticks_per_heartbeat) ++follower.quiet_ticks;
    follower.sent_this_tick = 0;
    follower.credit = std::min(follower.credit + repeat_budget, most_credit);
  }
}

bool TurnRelay::is_due(int seat) const {
  const Follower& follower = followers_[seat];
  if (!follower.has || follower.sent_this_tick == most_sent_in_a_tick) return false;
  return follower.news ||
         follower.quiet_ticks >= (follower.repeat ? 1 : protocol::ticks_per_heartbeat);
}

void TurnRelay::note_sent(int seat, bool lossy) {
  Follower& follower = followers_[seat];
  follower.credit = std::max(follower.credit - datagram_cost, -most_credit);
  follower.repeat = std::exchange(follower.news, false) && lossy && follower.credit > 0;
  follower.quiet_ticks = 0;
  ++follower.sent_this_tick;
}

}  // namespace pacman::server
