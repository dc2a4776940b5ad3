#include "server/core/roster.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

constexpr Rate speech_rate{std::chrono::milliseconds(1500), 5};
constexpr std::size_t max_leavers_listed = 8;

template <typename Test>
int count_seated(const Seats& seats, Test test) {
  return static_cast<int>(std::count_if(seats.begin(), seats.end(), [&](const Member* member) {
    return member != nullptr && test(*member);
  }));
}

bool is_in_line(const Member& member) {
  return member.wants_seat && !member.is_seated() && !member.record.benched &&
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
  players.reserve(max_seats);
  for (const Member* member : seats_) {
    if (member == nullptr) continue;
    players.push_back({.seat = member->seat,
                       .name = member->name,
                       .ready = member->ready,
                       .away = member->client.has_dropped_out(),
                       .person = member->client.id(),
                       .colour = member->record.colour});
  }
  return players;
}

std::vector<protocol::Person> Roster::people() const {
  std::vector<protocol::Person> people;
  people.reserve(max_seats);
  std::size_t room_for_others = protocol::max_people_listed - max_leavers_listed - max_seats - 1;
  for (const Member& member : members_) {
    if (!member.is_seated() && &member != owner_) {
      if (room_for_others == 0) continue;
      --room_for_others;
    }
    people.push_back({.id = member.client.id(),
                      .name = member.name,
                      .colour = member.record.colour,
                      .wins = member.record.wins});
  }
  const std::size_t most = people.size() + max_leavers_listed;
  for (const auto& [key, id, name, record] : leavers_.all()) {
    if (record.wins > 0 && people.size() < most)
      people.push_back(
          {.id = id, .name = name, .colour = record.colour, .wins = record.wins, .has_left = true});
  }
  return people;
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

void Roster::add(const Client& client, const protocol::Join& join) {
  members_.push_back({.client = client,
                      .wants_seat = !join.spectate,
                      .ready = join.ready,
                      .can_own = join.can_own || join.own,
                      .record = leavers_.take_record(client)});
  give_name(members_.back());
}

void Roster::remove(const Client& client) {
  const auto member = find(client);
  unseat(*member);
  if (&*member == owner_) owner_ = nullptr;
  const Record& record = member->record;
  if (record.benched || record.colour || record.wins > 0)
    leavers_.add({client.key(), client.id(), member->name, record});
  members_.erase(member);
}

void Roster::pass_on_ownership() {
  const auto claim = [](const Member& member) {
    return std::tuple(member.can_own, !member.client.has_dropped_out(), member.is_seated());
  };
  const auto heir = std::ranges::max_element(members_, {}, claim);
  owner_ = heir != members_.end() && heir->can_own ? &*heir : nullptr;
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
  unseat(member);
  member.wants_seat = false;
}

void Roster::seat(Member& member, int seat) {
  unseat(member);
  member.seat = seat;
  seats_[seat] = &member;
  give_name(member);
  if (!member.record.colour) member.record.colour = deal_colour();
}

void Roster::unseat(Member& member) {
  if (member.is_seated()) seats_[member.seat] = nullptr;
  member.seat = protocol::unseated;
}

void Roster::set_seat_count(int count) {
  seat_count_ = count;
  for (auto last = members_.rbegin(); seated() > count; ++last) {
    if (&*last != owner_) unseat(*last);
  }
  for (Member& member : members_) {
    if (member.seat >= count)
      seat(member, static_cast<int>(std::ranges::find(seats_, nullptr) - seats_.begin()));
  }
}

void Roster::fill_seats() {
  for (int place = 0; place < seat_count_; ++place) {
    if (seats_[place] != nullptr) continue;
    const auto next = std::find_if(members_.begin(), members_.end(), is_in_line);
    if (next == members_.end()) break;
    seat(*next, place);
  }
}

const Member& Roster::member(const Client& client) const { return *find_member(client.id()); }

const Member* Roster::find_member(ClientId id) const {
  const auto found =
      std::ranges::find(members_, id, [](const Member& each) { return each.client.id(); });
  return found != members_.end() ? &*found : nullptr;
}

void Roster::set_score_on_leaving(const Client& client, std::uint32_t score) {
  find(client)->score_on_leaving = score;
}

void Roster::set_ready(const Client& client, bool ready) { find(client)->ready = ready; }

void Roster::unready_players() {
  for (Member& member : members_) member.ready = member.ready && !member.is_seated();
}

bool Roster::take_turn_to_speak(const Client& client, protocol::Time now) {
  return find(client)->speech.take(speech_rate, now);
}

void Roster::add_win(ClientId winner) {
  if (const Member* member = find_member(winner)) ++find(member->client)->record.wins;
}

void Roster::bench(const Client& client) { find(client)->record.benched = true; }

void Roster::clear_bench() {
  for (Member& member : members_) member.record.benched = false;
  leavers_.clear_bench();
}

std::list<Member>::iterator Roster::find(const Client& client) {
  return std::find_if(members_.begin(), members_.end(),
                      [&](const Member& member) { return &member.client == &client; });
}

// A player's name goes into the high scores, so a spectator who has it gives it up.
void Roster::give_name(Member& member) {
  // Trying every number would cost a crowd of one name too much, and no two clients share an id.
  constexpr std::size_t numbers_tried = 9;
  Member* holder = nullptr;
  const auto try_name = [&](std::string name) {
    member.name = std::move(name);
    member.comparable_name = protocol::comparable_name(member.name);
    const auto other = std::ranges::find_if(members_, [&](const Member& each) {
      return &each != &member && each.comparable_name == member.comparable_name;
    });
    holder = other != members_.end() ? &*other : nullptr;
    return holder == nullptr || (member.is_seated() && !holder->is_seated());
  };

  const std::string& wanted = member.client.name();
  bool is_named = try_name(wanted);
  for (std::size_t copy = 2; !is_named; ++copy) {
    const std::size_t number = copy <= numbers_tried ? copy : copy + member.client.id();
    is_named = try_name(protocol::numbered_name(wanted, ' ', number));
  }
  if (holder != nullptr) give_name(*holder);
}

// Prefers an unused colour. Failing that, it takes one from somebody who has left, and then from a
// spectator. There are more colours than seats, so no player ever loses theirs.
int Roster::deal_colour() {
  enum Claim : std::uint8_t { none, of_leaver, of_spectator, of_player };
  std::array<Claim, protocol::colour_count> claims{};
  for (const Leavers::Leaver& leaver : leavers_.all()) {
    if (const auto colour = leaver.record.colour) claims[*colour] = of_leaver;
  }
  for (const Member& member : members_) {
    if (const auto colour = member.record.colour)
      claims[*colour] = member.is_seated() ? of_player : of_spectator;
  }
  const auto colour = static_cast<int>(std::ranges::min_element(claims) - claims.begin());
  leavers_.give_up_colour(colour);
  for (Member& member : members_) {
    if (member.record.colour == colour) member.record.colour.reset();
  }
  return colour;
}

}  // namespace pacman::server
