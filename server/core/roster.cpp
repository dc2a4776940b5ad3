#include "server/core/roster.hpp"

#include <algorithm>
#include <utility>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

constexpr Rate speech_rate{std::chrono::milliseconds(1500), 5};
constexpr std::size_t max_leavers_listed = 8;
constexpr std::size_t max_members_saved = 256;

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
  std::size_t room_for_others = protocol::max_people_listed - max_leavers_listed - max_seats - 2;
  for (const Member& member : members_) {
    if (!member.is_seated() && member.client.id() != owner_) {
      if (room_for_others == 0) continue;
      --room_for_others;
    }
    people.push_back({.id = member.client.id(),
                      .name = member.name,
                      .colour = member.record.colour,
                      .wins = member.record.wins});
  }
  const std::size_t most = people.size() + max_leavers_listed;
  for (const auto& [key, id, name, record, may_return] : leavers_.all()) {
    if (id == owner_ || (record.wins > 0 && people.size() < most))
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
                      .record = leavers_.take_record(client.key())});
  give_name(members_.back());
}

void Roster::remove(const Client& client, bool may_return) {
  const auto member = find(client);
  unseat(*member);
  leavers_.add({client.key(), client.id(), member->name, member->record, may_return});
  members_.erase(member);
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
    if (last->client.id() != owner_) unseat(*last);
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

const Member& Roster::member(const Client& client) const {
  return *std::ranges::find(members_, &client, [](const Member& each) { return &each.client; });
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

void Roster::add_win(protocol::PersonId winner) {
  if (const Member* member = find_member(winner)) ++find(member->client)->record.wins;
}

void Roster::bench(const Client& client) { find(client)->record.benched = true; }

void Roster::clear_bench() {
  change_records([](Record& record) { record.benched = false; });
}

std::list<Member>::iterator Roster::find(const Client& client) {
  return std::find_if(members_.begin(), members_.end(),
                      [&](const Member& member) { return &member.client == &client; });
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

  const std::string& wanted = member.client.name();
  bool is_named = try_name(wanted);
  for (std::size_t copy = 2; !is_named; ++copy) {
    const std::size_t number = copy <= numbers_tried ? copy : copy + member.client.number();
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
                                                 .is_owner = id == owner_});
  };
  for (const Member& member : members_) {
    const Client& client = member.client;
    // Watchers beyond these have nothing to lose, and simply join again.
    if (saved.people.size() >= max_members_saved && !member.is_seated() &&
        member.record.wins == 0 && !member.record.is_founder) {
      continue;
    }
    SavedPerson& person = add(client.key(), client.id(), client.name(), member.record);
    person.is_member = true;
    person.seat = member.seat;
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
                  {person.colour, person.wins, person.benched, person.is_founder},
                  person.may_return});
    if (!person.is_member) continue;
    add(**client++,
        {.spectate = !person.wants_seat, .ready = person.ready, .can_own = person.can_own});
    if (person.seat >= 0 && person.seat < seat_count_ && seats_[person.seat] == nullptr)
      seat(members_.back(), person.seat);
  }
}

}  // namespace pacman::server
