#include "server/core/catch_tally.hpp"

#include <algorithm>

namespace pacman::server {
namespace {

using protocol::CatchCount;

// A seat plays one ghost after another, and is still the same person.
Role role_of(Catch::Actor actor) {
  return actor.seat != no_seat && actor.role != Role::pacman ? Role::blinky : actor.role;
}

}  // namespace

void CatchTally::add(std::span<const Catch> catches) {
  for (const Catch& each : catches) {
    const CatchCount pair{.catcher = each.catcher.seat,
                          .catcher_role = role_of(each.catcher),
                          .victim = each.victim.seat,
                          .victim_role = role_of(each.victim)};
    auto count = std::ranges::find_if(counts_, [&](CatchCount old) {
      old.count = 0;
      return old == pair;
    });
    if (count == counts_.end()) count = counts_.insert(count, pair);
    ++count->count;
  }
}

void CatchTally::forget_seat(int seat) {
  std::erase_if(counts_, [seat](const CatchCount& count) {
    return count.catcher == seat || count.victim == seat;
  });
}

std::vector<CatchCount> CatchTally::most_frequent() const {
  std::vector<CatchCount> counts = counts_;
  std::ranges::stable_sort(counts, std::greater(), &CatchCount::count);
  counts.resize(std::min(counts.size(), protocol::max_catch_counts));
  return counts;
}

}  // namespace pacman::server
