#include "server/core/catch_tally.hpp"

#include <algorithm>

namespace pacman::server {
namespace {

using protocol::CatchCount;

// A seat plays one ghost after another, and is still the same person.
Catch::Party as_any_ghost(Catch::Party party) {
  if (party.seat != no_seat && party.role != Role::pacman) party.role = Role::blinky;
  return party;
}

}  // namespace

void CatchTally::add(std::span<const Catch> catches) {
  for (const Catch& each : catches) {
    const Catch pair{as_any_ghost(each.catcher), as_any_ghost(each.victim)};
    auto count = std::ranges::find_if(counts_, [&](const Catch& old) { return old == pair; });
    if (count == counts_.end()) count = counts_.insert(count, {pair});
    ++count->count;
  }
}

void CatchTally::forget_seat(int seat) {
  std::erase_if(counts_, [seat](const CatchCount& count) {
    return count.catcher.seat == seat || count.victim.seat == seat;
  });
}

std::vector<CatchCount> CatchTally::most_frequent() const {
  std::vector<CatchCount> counts = counts_;
  std::ranges::stable_sort(counts, std::greater(), &CatchCount::count);
  counts.resize(std::min(counts.size(), protocol::max_catch_counts));
  return counts;
}

}  // namespace pacman::server
