#include "server/core/roster.hpp"

#include <algorithm>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

constexpr std::size_t max_benched_leavers = 256;

template <typename Test>
int count_seated(const Seats& seats, Test test) {
  return static_cast<int>(std::count_if(seats.begin(), seats.end(), [&](const Member* member) {
    return member != nullptr && test(*member);
  }));
}

bool is_in_line(const Member& member) {
  return member.wants_seat && !member.is_seated() && !member.benched &&
         !member.client.has_dropped_out();
}

}  // namespace

const Member* Roster::player(const Client& client) const {
  for (const Member* member : seats_) {
    if (member != nullptr && &member->client == &client) return member;
  }
  return nullptr;
}

const Member* Roster::senior_player() const {
  for (const Member& member : members_) {
    if (member.is_seated() && !member.client.has_dropped_out()) return &member;
  }
  return nullptr;
}

std::vector<protocol::Player> Roster::players() const {
  std::vector<protocol::Player> players;
  for (const Member* member : seats_) {
    if (member == nullptr) continue;
    players.push_back(
        {member->seat, member->seat_name, member->ready, member->client.has_dropped_out()});
  }
  return players;
}

int Roster::seated() const {
  return count_seated(seats_, [](const Member&) { return true; });
}

int Roster::connected() const {
  return count_seated(seats_,
                      [](const Member& member) { return !member.client.has_dropped_out(); });
}

int Roster::ready() const {
  return count_seated(seats_, [](const Member& member) {
    return member.ready && !member.client.has_dropped_out();
  });
}

bool Roster::has_queue() const { return std::any_of(members_.begin(), members_.end(), is_in_line); }

void Roster::add(const Client& client, bool wants_seat, bool ready) {
  members_.push_back({.client = client,
                      .wants_seat = wants_seat,
                      .ready = ready,
                      .benched = take_benched_leaver(client)});
}

void Roster::remove(const Client& client) {
  spectate(client);
  const auto member = find(client);
  if (member->benched) {
    if (benched_leavers_.size() == max_benched_leavers) benched_leavers_.pop_front();
    benched_leavers_.push_back({protocol::comparable_name(client.name()), client.subscriber()});
  }
  members_.erase(member);
}

void Roster::request_seat(const Client& client) {
  const auto member = find(client);
  if (member->wants_seat) return;
  member->wants_seat = true;
  member->ready = false;
  members_.splice(members_.end(), members_, member);
}

void Roster::spectate(const Client& client) {
  Member& member = *find(client);
  if (member.is_seated()) seats_[member.seat] = nullptr;
  member.seat = protocol::unseated;
  member.wants_seat = false;
}

bool Roster::fill_seats() {
  bool taken = false;
  for (int seat = 0; seat < seat_count_; ++seat) {
    if (seats_[seat] != nullptr) continue;
    const auto next = std::find_if(members_.begin(), members_.end(), is_in_line);
    if (next == members_.end()) break;
    next->seat = seat;
    next->seat_name = distinct_name(next->client.name());
    seats_[seat] = &*next;
    taken = true;
  }
  return taken;
}

const Member& Roster::member(const Client& client) const {
  return *std::find_if(members_.begin(), members_.end(),
                       [&](const Member& member) { return &member.client == &client; });
}

void Roster::set_score_on_leaving(const Client& client, std::uint32_t score) {
  find(client)->score_on_leaving = score;
}

void Roster::set_maze(const Client& client, std::shared_ptr<const Maze> maze) {
  find(client)->maze = std::move(maze);
}

void Roster::set_ready(const Client& client, bool ready) { find(client)->ready = ready; }

void Roster::unready_players() {
  for (Member& member : members_) member.ready = member.ready && !member.is_seated();
}

void Roster::bench(const Client& client) { find(client)->benched = true; }

void Roster::clear_bench() {
  for (Member& member : members_) member.benched = false;
  benched_leavers_.clear();
}

std::list<Member>::iterator Roster::find(const Client& client) {
  return std::find_if(members_.begin(), members_.end(),
                      [&](const Member& member) { return &member.client == &client; });
}

// There are no accounts, so the same name from the same address is taken for the same person.
bool Roster::take_benched_leaver(const Client& client) {
  if (benched_leavers_.empty()) return false;
  const std::string name = protocol::comparable_name(client.name());
  const auto same =
      std::find_if(benched_leavers_.begin(), benched_leavers_.end(), [&](const Leaver& leaver) {
        return leaver.name == name && leaver.subscriber == client.subscriber();
      });
  if (same == benched_leavers_.end()) return false;
  benched_leavers_.erase(same);
  return true;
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
