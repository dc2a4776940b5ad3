#include "protocol/room_changes.hpp"

#include <algorithm>
#include <utility>

namespace pacman::protocol {
namespace {

// Leaves in `after` only what is new. Returns the ids that it lacks.
template <typename Entry>
std::vector<PersonId> keep_changes(const std::vector<Entry>& before, std::vector<Entry>& after,
                                   PersonId Entry::*id) {
  std::vector<PersonId> missing;
  for (const Entry& old : before) {
    const auto now = std::ranges::find(after, old.*id, id);
    if (now == after.end()) {
      missing.push_back(old.*id);
    } else if (*now == old) {
      after.erase(now);
    }
  }
  return missing;
}

template <typename Entry>
std::vector<Entry> merged(std::vector<Entry> list, const std::vector<Entry>& changes,
                          const std::vector<PersonId>& missing, PersonId Entry::*id,
                          std::size_t most) {
  std::erase_if(list, [&](const Entry& old) { return std::ranges::count(missing, old.*id) > 0; });
  for (const Entry& change : changes) {
    if (const auto old = std::ranges::find(list, change.*id, id); old != list.end()) {
      *old = change;
    } else if (list.size() < most) {
      list.push_back(change);
    }
  }
  return list;
}

}  // namespace

RoomInfo change_between(const RoomInfo& before, const RoomInfo& after) {
  RoomInfo change = after;
  change.is_change = true;
  change.unseated = keep_changes(before.players, change.players, &Player::person);
  change.gone = keep_changes(before.people, change.people, &Person::id);
  return change;
}

RoomInfo with_change(const RoomInfo& before, RoomInfo change) {
  if (!std::exchange(change.is_change, false)) return change;
  change.players = merged(before.players, change.players, std::exchange(change.unseated, {}),
                          &Player::person, max_players);
  change.people = merged(before.people, change.people, std::exchange(change.gone, {}), &Person::id,
                         max_people_listed);
  std::ranges::sort(change.players, {}, &Player::seat);
  return change;
}

}  // namespace pacman::protocol
