#include "client/core/party.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "protocol/sentences.hpp"

namespace pacman::client {

Party::Party(Dial dial, const SessionOptions& leader) : dial_(std::move(dial)) { retry(leader); }

void Party::retry(const SessionOptions& leader) {
  SessionOptions options = leader;
  options.can_own = options.is_patient = true;
  auto session = std::make_unique<Session>(options, dial_());
  for (Person& person : people_) person = {person.name};
  people_.front() = {options.name, std::move(session)};
}

void Party::suspend() {
  for (Person& person : people_) {
    if (person.session) person.session->suspend();
  }
}

std::vector<std::string> Party::names() const {
  std::vector<std::string> names;
  names.reserve(size());
  for (const Person& person : people_)
    names.push_back(person.session ? person.session->name() : person.name);
  return names;
}

void Party::remove(std::size_t person) {
  if (person > 0 && person < size()) people_.erase(people_.begin() + person);
}

void Party::update(protocol::Time now) {
  leader().update(now);
  for (auto person = people_.begin() + 1; person != people_.end(); ++person) {
    follow_leader(*person);
    if (!person->session) continue;
    person->session->update(now);
    report_trouble(*person);
  }
  for (Session* session : shown_sessions()) {
    if (CompanionTurns* turns = session->companion_turns()) turns->seats = seats_in(*session);
  }
}

void Party::follow_leader(Person& person) {
  const SessionView lead = leader().view();
  if (lead.status == Status::ended) {
    person.is_out = true;
    if (person.session) person.session->end();
    return;
  }
  if (person.is_out || lead.room == nullptr || person.room == lead.room->info.name) return;

  person.room = lead.room->info.name;
  const RoomRequest room{lead.room->way_in()};
  if (person.session) return person.session->join(room);
  SessionOptions options = leader().options_to_resume();
  options.name = person.name;
  options.server_key = lead.fingerprint;
  options.room = room;
  options.remembers_key = options.can_own = options.fetches_replays = false;
  try {
    person.session = std::make_unique<Session>(options, dial_());
  } catch (const std::runtime_error& error) {
    person.is_out = true;
    report(person, std::string(error.what()));
  }
}

void Party::report_trouble(Person& person) {
  person.name = person.session->name();
  if (const auto refusal = person.session->take_refusal()) {
    report(person, protocol::sentence_of(*refusal));
    // One who could not follow must not keep a seat in the old room.
    const RoomView* room = person.session->room();
    if (room != nullptr && room->info.name != person.room) person.session->end();
  }
  const SessionView view = person.session->view();
  if (view.status != Status::ended || std::exchange(person.is_out, true)) return;
  // When a whole room is sent home, the leader hears of it too.
  if (!is_orderly(view.ending)) report(person, view.ending.sentence);
}

void Party::report(const Person& person, const Sentence& trouble) {
  notices_.add(tr("{name}: {text}", person.name, trouble));
}

void Party::press(std::size_t person, Direction direction) {
  const auto taken = seat(person);
  if (!taken) return;
  Session& own = *people_[person].session;
  const auto tick = own.press(direction);
  Session& drawn = shown_for(person);
  CompanionTurns* turns = drawn.companion_turns();
  if (tick && turns != nullptr && &own != &drawn) turns->add(*taken, *tick, direction);
}

void Party::request(const protocol::Request& request) {
  if (std::holds_alternative<protocol::SkipRound>(request)) {
    for (Session* session : shown_sessions()) {
      const GameState* state = session->view().confirmed;
      if (state != nullptr && can_skip(*state)) session->request(request);
    }
    return;
  }
  const bool leaves = std::holds_alternative<protocol::LeaveRoom>(request);
  if (!leaves && !std::holds_alternative<protocol::SetReady>(request))
    return leader().request(request);
  for (Person& person : people_) {
    if (person.session) person.session->request(request);
    if (leaves) person.room.reset();
  }
}

void Party::request(std::size_t person, const protocol::Request& request) {
  if (person < size() && people_[person].session) people_[person].session->request(request);
}

Session& Party::shown_for(std::size_t person) const {
  for (std::size_t first = 0; first <= person && seat(person); ++first) {
    if (seat(first) && room_of(first)->own_match == room_of(person)->own_match)
      return *people_[first].session;
  }
  return leader();
}

std::vector<Session*> Party::shown_sessions() const {
  std::vector<Session*> sessions;
  for (std::size_t person = 0; person < size(); ++person) {
    if (seat(person) && &shown_for(person) == people_[person].session.get())
      sessions.push_back(people_[person].session.get());
  }
  if (sessions.empty()) sessions.push_back(&leader());
  return sessions;
}

const RoomView* Party::room_of(std::size_t person) const {
  if (person >= size() || !people_[person].session) return nullptr;
  const RoomView* room = people_[person].session->room();
  const RoomView* leaders = leader().room();
  return room != nullptr && leaders != nullptr && room->info.name == leaders->info.name ? room
                                                                                        : nullptr;
}

std::optional<int> Party::seat(std::size_t person) const {
  const RoomView* room = room_of(person);
  if (room == nullptr || is_out(person) || room->seat == protocol::unseated) return std::nullopt;
  return room->seat;
}

std::bitset<max_seats> Party::seats_in(const Session& shown) const {
  std::bitset<max_seats> seats;
  for (std::size_t person = 0; person < size(); ++person) {
    if (const auto taken = seat(person); taken && &shown_for(person) == &shown) seats.set(*taken);
  }
  return seats;
}

int Party::seated() const {
  int count = 0;
  for (std::size_t person = 0; person < size(); ++person) count += seat(person) ? 1 : 0;
  return count;
}

bool Party::awaits_reply() const {
  return std::ranges::any_of(people_, [](const Person& person) {
    return person.session && person.session->view().awaits_reply;
  });
}

bool Party::includes(protocol::PersonId id) const {
  for (std::size_t person = 0; person < size(); ++person) {
    if (const RoomView* room = room_of(person); room != nullptr && room->you == id) return true;
  }
  return false;
}

std::optional<Sentence> Party::take_notice() {
  if (auto notice = leader().take_notice()) return notice;
  return notices_.take();
}

}  // namespace pacman::client
