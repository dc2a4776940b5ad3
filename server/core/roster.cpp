#include "server/core/roster.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

constexpr Rate speech_rate{std::chrono::milliseconds(1500), 5};
constexpr std::size_t max_leavers_listed = 32;
constexpr std::size_t max_members_saved = 256;

bool is_in_line(const Member& member) {
  return member.wants_seat && !member.is_seated() && !member.record.benched &&
         !member.client.has_dropped_out();
}

}  // namespace

const Seats& Roster::seats(int match) const {
  static constexpr Seats nobody{};
  return match < std::ssize(matches_) ? matches_[match] : nobody;
}

int Roster::room_seat(const Member& member) const {
  return member.is_seated() ? member.match * seat_count_ + member.seat : protocol::unseated;
}

std::list<Member>::iterator Roster::position_of(const Client& client) {
  return std::ranges::find(members_, &client, [](const Member& each) { return &each.client; });
}

const Member* Roster::senior_player() const {
  for (const Member& member : members_) {
    if (member.is_seated() && !member.client.has_dropped_out()) return &member;
  }
  return nullptr;
}

std::vector<protocol::Player> Roster::players() const {
  std::vector<protocol::Player> players;
  players.reserve(seated_);
  for (const Seats& match : matches_) {
    for (const Member* member : match) {
      if (member == nullptr) continue;
      players.push_back({.seat = room_seat(*member),
                         .name = member->name,
                         .ready = member->ready,
                         .away = member->client.has_dropped_out(),
                         .person = member->client.id(),
                         .colour = member->record.colour});
    }
  }
  return players;
}

std::vector<protocol::Person> Roster::people() const {
  std::vector<protocol::Person> people;
  people.reserve(std::min(members_.size(), protocol::max_people_listed));
  const auto add = [&](protocol::PersonId id, const std::string& name, const Record& record) {
    people.push_back({.id = id,
                      .name = name,
                      .colour = record.colour,
                      .wins = record.wins,
                      .points = record.points,
                      .silenced = record.silenced});
    return &people.back();
  };
  // Those who only watch get what room the players and the queue leave.
  const auto wanting = std::ranges::count(members_, true, &Member::wants_seat);
  constexpr std::ptrdiff_t most = protocol::max_people_listed - max_leavers_listed - 2;
  std::ptrdiff_t room_for_queue = most - seated_;
  std::ptrdiff_t room_for_watchers = most - wanting;
  int in_line = 0;
  for (const Member& member : members_) {
    const bool waits = member.wants_seat && !member.is_seated();
    in_line += waits ? 1 : 0;
    if (!member.is_seated() && member.client.id() != owner_ &&
        (waits ? room_for_queue : room_for_watchers)-- <= 0) {
      continue;
    }
    add(member.client.id(), member.name, member.record)->in_line = waits ? in_line : 0;
  }
  const std::size_t with_leavers = people.size() + max_leavers_listed;
  for (const auto& [key, id, name, record, may_return] : leavers_.all()) {
    if (id == owner_ || (record.wins + record.points > 0 && people.size() < with_leavers))
      add(id, name, record)->has_left = true;
  }
  return people;
}

int Roster::connected() const {
  return static_cast<int>(std::ranges::count_if(
      members_, [](const Member& member) { return member.is_seated() && is_connected(&member); }));
}

int Roster::ready() const {
  return static_cast<int>(std::ranges::count_if(members_, [](const Member& member) {
    return member.is_seated() && member.ready && is_connected(&member);
  }));
}

const Member* Roster::next_in_line() const {
  if (seated_ == std::ssize(members_)) return nullptr;
  const auto next = std::ranges::find_if(members_, is_in_line);
  return next != members_.end() ? &*next : nullptr;
}

bool Roster::has_too_few_seats() const {
  return seated_ + std::ranges::count_if(members_, is_in_line) > capacity_;
}

void Roster::add(const Client& client, const protocol::Join& join) {
  members_.push_back({.client = client,
                      .wants_seat = !join.spectate,
                      .ready = join.ready,
                      .can_own = join.can_own || join.own,
                      .is_announced = !(join.quietly && join.spectate),
                      .record = leavers_.take_record(client.key())});
  client.member_ = &members_.back();
  give_name(members_.back());
}

void Roster::remove(const Client& client, bool may_return) {
  const auto member = position_of(client);
  unseat(*member);
  leavers_.add({client.key(), client.id(), member->name, member->record, may_return});
  members_.erase(member);
  client.member_ = nullptr;
}

template <typename Change>
void Roster::change_records(Change change) {
  for (Member& member : members_) change(member.record);
  leavers_.change_records(change);
}

protocol::PersonId Roster::founder() const {
  for (const Member& member : members_) {
    if (member.record.is_founder) return member.client.id();
  }
  for (const Leavers::Leaver& leaver : leavers_.all()) {
    if (leaver.record.is_founder) return leaver.id;
  }
  return protocol::nobody;
}

void Roster::make_founder(const Client& client) {
  change_records([](Record& record) { record.is_founder = false; });
  find(client)->record.is_founder = true;
  owner_ = client.id();
}

void Roster::request_seat(const Client& client) {
  const auto member = position_of(client);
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

void Roster::send_to_back(const Client& client) {
  const auto member = position_of(client);
  unseat(*member);
  members_.splice(members_.end(), members_, member);
}

void Roster::seat(Member& member, int match, int seat) {
  unseat(member);
  if (match >= std::ssize(matches_)) matches_.resize(match + 1);
  member.match = match;
  member.seat = seat;
  matches_[match][seat] = &member;
  ++seated_;
  if (!member.record.colour) member.record.colour = deal_colour();
}

void Roster::take_free_seat(Member& member, int match) {
  const Seats& taken = seats(match);
  seat(member, match, static_cast<int>(std::ranges::find(taken, nullptr) - taken.begin()));
}

void Roster::unseat(Member& member) {
  if (!member.is_seated()) return;
  matches_[member.match][member.seat] = nullptr;
  member.seat = protocol::unseated;
  --seated_;
}

bool Roster::is_open(int match) const {
  return std::ranges::count(std::span(seats(match)).first(seat_count_), nullptr) > 0;
}

int Roster::first_open_match() const {
  int match = 0;
  while (!is_open(match)) ++match;
  return match;
}

void Roster::seat_in(const Member& member, int match) {
  Member& seated = *find(member.client);
  take_free_seat(seated, match);
  give_name(seated);
}

void Roster::set_seat_count(int per_match, int capacity) {
  seat_count_ = per_match;
  capacity_ = capacity;
  for (auto last = members_.rbegin(); seated_ > capacity; ++last) {
    if (last->client.id() != owner_) unseat(*last);
  }
  std::vector<Member*> moving;
  for (Member& member : members_) {
    if (!member.is_seated() || (member.match == 0 && member.seat < per_match)) continue;
    unseat(member);
    moving.push_back(&member);
  }
  for (Member* member : moving) take_free_seat(*member, first_open_match());
}

void Roster::deal(const std::vector<std::vector<const Member*>>& matches) {
  for (Member& member : members_) unseat(member);
  for (int match = 0; match < std::ssize(matches); ++match) {
    for (const Member* member : matches[match]) take_free_seat(*find(member->client), match);
  }
}

const Member* Roster::find_member(protocol::PersonId id) const {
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

void Roster::add_result(const protocol::Standing& standing) {
  const Member* member = find_member(standing.person);
  Record* record =
      member != nullptr ? &find(member->client)->record : leavers_.record_of(standing.person);
  if (record == nullptr) return;
  record->wins += standing.won ? 1 : 0;
  record->points += standing.points;
}

void Roster::bench(const Client& client) { find(client)->record.benched = true; }

void Roster::clear_bench() {
  change_records([](Record& record) { record.benched = false; });
}

// A player's name goes into the high scores, so a spectator who has it gives it up.
void Roster::give_name(Member& member) {
  // Trying every number would cost a crowd of one name too much, and no two clients share a number.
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

  const std::string& given = member.record.given_name;
  const std::string& wanted = given.empty() ? member.client.name() : given;
  bool is_named = try_name(wanted);
  for (std::size_t copy = 2; !is_named; ++copy) {
    const std::size_t number = copy <= numbers_tried ? copy : copy + member.client.number();
    is_named = try_name(protocol::numbered_name(wanted, ' ', number));
  }
  if (holder != nullptr) give_name(*holder);
}

// Prefers an unused colour. Failing that, it takes one from somebody who has left, and then from a
// spectator. No player ever loses theirs, so in a crowd the least used is shared.
int Roster::deal_colour() {
  // Of players, spectators and leavers.
  std::array<std::array<int, 3>, protocol::colour_count> claims{};
  for (const Leavers::Leaver& leaver : leavers_.all()) {
    if (const auto colour = leaver.record.colour) ++claims[*colour][2];
  }
  for (const Member& member : members_) {
    if (const auto colour = member.record.colour) ++claims[*colour][member.is_seated() ? 0 : 1];
  }
  const auto colour = static_cast<int>(std::ranges::min_element(claims) - claims.begin());
  if (claims[colour][0] > 0) return colour;
  change_records([colour](Record& record) {
    if (record.colour == colour) record.colour.reset();
  });
  return colour;
}

void Roster::save(SavedRoom& saved) const {
  const auto add = [&](const PersonKey& key, protocol::PersonId id, const std::string& name,
                       const Record& record) -> SavedPerson& {
    return saved.people.emplace_back(SavedPerson{.household = key.household,
                                                 .number = key.number,
                                                 .name = name,
                                                 .colour = record.colour,
                                                 .wins = record.wins,
                                                 .benched = record.benched,
                                                 .is_founder = record.is_founder,
                                                 .is_owner = id == owner_,
                                                 .points = record.points,
                                                 .silenced = record.silenced,
                                                 .given_name = record.given_name});
  };
  for (const Member& member : members_) {
    const Client& client = member.client;
    // Watchers beyond these have nothing to lose, and simply join again.
    if (saved.people.size() >= max_members_saved && !member.is_seated() &&
        member.record.wins + member.record.points == 0 && !member.record.is_founder) {
      continue;
    }
    // The match's recording knows people by the names that tell them apart.
    SavedPerson& person = add(client.key(), client.id(), member.name, member.record);
    person.is_member = true;
    person.seat = room_seat(member);
    person.wants_seat = member.wants_seat;
    person.ready = member.ready;
    person.can_own = member.can_own;
    person.bot = client.is_bot();
    person.address = saved_address(client.subscriber());
  }
  for (auto leaver = leavers_.all().rbegin(); leaver != leavers_.all().rend(); ++leaver)
    add(leaver->key, leaver->id, leaver->name, leaver->record).may_return = leaver->may_return;
}

void Roster::restore(const SavedRoom& saved, const std::vector<const Client*>& members,
                     const Config& config) {
  auto client = members.begin();
  for (const SavedPerson& person : saved.people) {
    const PersonKey key{person.household, person.number};
    const protocol::PersonId id = person_id(config, key);
    if (person.is_owner) owner_ = id;
    leavers_.add({key,
                  id,
                  person.name,
                  {person.colour, person.wins, person.benched, person.is_founder, person.points,
                   person.silenced, person.given_name},
                  person.may_return});
    if (!person.is_member) continue;
    add(**client++,
        {.spectate = !person.wants_seat, .ready = person.ready, .can_own = person.can_own});
    const int match = person.seat / seat_count_;
    const int place = person.seat % seat_count_;
    if (person.seat >= 0 && person.seat < protocol::max_room_seats && !is_full() &&
        seats(match)[place] == nullptr) {
      seat(members_.back(), match, place);
    }
  }
}

}  // namespace pacman::server
