#include "server/core/leavers.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace pacman::server {

const Leavers::Leaver* Leavers::find(const PersonKey& key) const {
  const auto found = std::ranges::find(leavers_, key, &Leaver::key);
  return found != leavers_.end() ? &*found : nullptr;
}

Record* Leavers::record_of(protocol::PersonId id) {
  const auto found = std::ranges::find(leavers_, id, &Leaver::id);
  return found != leavers_.end() ? &found->record : nullptr;
}

void Leavers::add(Leaver leaver) {
  constexpr std::size_t max_leavers = 256;
  leavers_.push_front(std::move(leaver));
  if (leavers_.size() <= max_leavers) return;
  // The oldest of those with least to lose, so that passers-by cannot push out a winner.
  const auto worth = [](const Leaver& each) {
    return std::tuple(each.record.is_founder, each.record.points, each.record.wins,
                      each.record.benched);
  };
  const auto least = std::ranges::min_element(leavers_.rbegin(), leavers_.rend(), {}, worth);
  leavers_.erase(std::next(least).base());
}

Record Leavers::take_record(const PersonKey& key) {
  const auto same = std::ranges::find(leavers_, key, &Leaver::key);
  if (same == leavers_.end()) return {};
  const Record record = same->record;
  leavers_.erase(same);
  return record;
}

}  // namespace pacman::server
