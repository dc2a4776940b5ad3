#include "server/core/leavers.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {

void Leavers::add(Leaver leaver) {
  constexpr std::size_t max_leavers = 256;
  if (leavers_.size() == max_leavers) leavers_.pop_back();
  leavers_.push_front(std::move(leaver));
}

Record Leavers::take_record(const Client& client) {
  const auto same = std::ranges::find(leavers_, client.key(), &Leaver::key);
  if (same == leavers_.end()) return {};
  const Record record = same->record;
  leavers_.erase(same);
  return record;
}

void Leavers::clear_bench() {
  for (Leaver& leaver : leavers_) leaver.record.benched = false;
}

void Leavers::give_up_colour(int colour) {
  for (Leaver& leaver : leavers_) {
    if (leaver.record.colour == colour) leaver.record.colour.reset();
  }
}

}  // namespace pacman::server
