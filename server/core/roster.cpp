#include "server/core/roster.hpp"

#include <algorithm>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

template <typename Test>
int count_seated(const Seats& seats, Test test) {
  return static_cast<int>(std::count_if(seats.begin(), seats.end(), [&](const Member* member) {
    return member != nullptr && test(*member);
  }));
}

}  // namespace

std::vector<protocol::Player> Roster::players() const {
  std::vector<protocol::Player> players;
  for (const Member* member : seats_) {
    if (member == nullptr) continue;
    players.push_back({member->seat, member->seat_name, member->ready, !member->present});
  }
  return players;
}

int Roster::seated() const {
  return count_seated(seats_, [](const Member&) { return true; });
}

int Roster::present() const {
  return count_seated(seats_, [](const Member& member) { return member.present; });
}

int Roster::ready() const {
  return count_seated(seats_, [](const Member& member) { return member.present && member.ready; });
}

void Roster::add(Member& member) {
  std::erase(members_, &member);
  members_.push_back(&member);
}

void Roster::remove(Member& member) {
  unseat(member);
  std::erase(members_, &member);
}

void Roster::unseat(Member& member) {
  if (member.seat != protocol::unseated) seats_[member.seat] = nullptr;
  member.seat = protocol::unseated;
}

bool Roster::fill_seats() {
  bool taken = false;
  for (int seat = 0; seat < seat_count_; ++seat) {
    if (seats_[seat] != nullptr) continue;
    Member* next = next_in_line();
    if (next == nullptr) break;
    Member& member = *next;
    member.seat = seat;
    member.seat_name = distinct_name(member.name);
    member.turns.clear();
    seats_[seat] = &member;
    taken = true;
  }
  return taken;
}

Member* Roster::senior_player() const {
  const auto found = std::find_if(members_.begin(), members_.end(), [](const Member* member) {
    return member->present && member->seat != protocol::unseated;
  });
  return found != members_.end() ? *found : nullptr;
}

Member* Roster::next_in_line() const {
  const auto found = std::find_if(members_.begin(), members_.end(), [](const Member* member) {
    return member->wants_seat && member->present && member->seat == protocol::unseated;
  });
  return found != members_.end() ? *found : nullptr;
}

std::string Roster::distinct_name(const std::string& name) const {
  const auto is_taken = [&](const std::string& wanted) {
    const std::string key = protocol::comparable_name(wanted);
    return count_seated(seats_, [&](const Member& other) {
             return protocol::comparable_name(other.seat_name) == key;
           }) > 0;
  };
  std::string candidate = name;
  for (int copy = 2; is_taken(candidate); ++copy) {
    candidate = protocol::numbered_name(name, ' ', copy);
  }
  return candidate;
}

}  // namespace pacman::server
