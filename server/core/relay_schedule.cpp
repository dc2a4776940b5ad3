#include "server/core/relay_schedule.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {
namespace {

// Datagrams a second, which keeps a player under 5 kB. Only a full room's busiest moments reach it,
// or a flood of turns. News is then gathered for a few ticks.
constexpr int budget = 23;
constexpr int ticks_to_gather = 3;
constexpr int datagram_cost = ticks_per_second;
constexpr int most_credit = 8 * datagram_cost;
// A client runs on for half a second in a silence, so loss must not easily add up to that.
constexpr int quiet_on_a_clean_link = 9;
constexpr int quiet_on_a_lossy_link = 4;
// Repeats must leave enough for fresh news.
constexpr int least_credit_to_repeat = most_credit / 2;

}  // namespace

void RelaySchedule::mark_due(int source) {
  for (int seat = 0; seat < max_seats; ++seat) followers_[seat].news |= seat != source;
}

void RelaySchedule::tick() {
  for (Follower& follower : followers_) {
    follower.quiet_ticks = std::min(follower.quiet_ticks + 1, quiet_on_a_clean_link);
    follower.credit = std::min(follower.credit + budget, most_credit);
  }
}

bool RelaySchedule::is_due(int seat) const {
  const Follower& follower = followers_[seat];
  if (!follower.has) return false;
  if (follower.news)
    return follower.credit >= datagram_cost || follower.quiet_ticks >= ticks_to_gather;
  return follower.quiet_ticks >= follower.longest_quiet;
}

void RelaySchedule::note_sent(int seat, bool lossy) {
  Follower& follower = followers_[seat];
  follower.credit = std::max(follower.credit - datagram_cost, 0);
  follower.longest_quiet = lossy ? quiet_on_a_lossy_link : quiet_on_a_clean_link;
  if (std::exchange(follower.news, false) && lossy && follower.credit >= least_credit_to_repeat)
    follower.longest_quiet = 1;
  follower.quiet_ticks = 0;
}

}  // namespace pacman::server
