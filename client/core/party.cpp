#include "client/core/party.hpp"

#include <algorithm>
#include <bitset>
#include <stdexcept>
#include <utility>

namespace pacman::client {

Party::Party(Dial dial, SessionOptions leader)
    : dial_(std::move(dial)), options_(std::move(leader)) {
  options_.can_own = true;
  people_.push_back({options_.name, dial_(options_)});
}

void Party::add(const std::string& name) { people_.push_back({name}); }

void Party::remove(std::size_t person) {
  if (person > 0 && person < size()) people_.erase(people_.begin() + person);
}

void Party::update(protocol::Time now) {
  people_.front().client->update(now);
  for (auto person = people_.begin() + 1; person != people_.end(); ++person) {
    follow_leader(*person);
    if (!person->client) continue;
    person->client->update(now);
    report_trouble(*person);
  }
  share_seats();
}

void Party::follow_leader(Person& person) {
  const SessionView lead = leader().view();
  if (lead.status == Status::ended) {
    person.is_out = true;
    if (person.client) person.client->session().end();
    return;
  }
  if (person.is_out || lead.room == nullptr || person.room == lead.room->info.summary.name) return;

  person.room = lead.room->info.summary.name;
  const RoomRequest room{lead.room->way_in()};
  if (person.client) return person.client->session().request(request::JoinRoom{room});
  SessionOptions options = options_;
  options.name = person.name;
  options.server_key = lead.fingerprint;
  options.room = room;
  options.remembers_key = options.can_own = options.fetches_replays = false;
  try {
    person.client = dial_(options);
  } catch (const std::runtime_error& error) {
    person.is_out = true;
    notices_.add(person.name + ": " + error.what());
  }
}

void Party::report_trouble(Person& person) {
  Session& own = person.client->session();
  if (const RoomView* room = own.view().room) {
    const auto listed = std::ranges::find(room->people, room->info.you, &protocol::Person::id);
    if (listed != room->people.end()) person.name = listed->name;
  }
  if (const auto refusal = own.take_refusal()) notices_.add(person.name + ": " + refusal->sentence);
  const SessionView view = own.view();
  if (view.status != Status::ended || std::exchange(person.is_out, true)) return;
  // When a whole room is sent home, the leader hears of it too.
  const protocol::Cause cause = view.ending.cause;
  if (cause != protocol::Cause::evening_over && cause != protocol::Cause::stopping)
    notices_.add(person.name + ": " + view.ending.sentence);
}

void Party::share_seats() {
  std::bitset<max_seats> seats;
  for (std::size_t person = 0; person < size(); ++person) {
    if (const auto taken = seat(person)) seats.set(*taken);
  }
  if (CompanionTurns* turns = shown().companion_turns()) turns->seats = seats;
}

void Party::press(std::size_t person, Direction direction) {
  const auto taken = seat(person);
  if (!taken) return;
  Session& own = *session(person);
  const auto tick = own.press(direction);
  CompanionTurns* turns = shown().companion_turns();
  if (tick && turns != nullptr && &own != &shown()) turns->add(*taken, *tick, direction);
}

void Party::request(const Request& request) {
  if (std::holds_alternative<request::SkipRound>(request)) return shown().request(request);
  leader().request(request);
  const bool leaves = std::holds_alternative<request::LeaveRoom>(request);
  if (!leaves && !std::holds_alternative<request::SetReady>(request)) return;
  for (auto person = people_.begin() + 1; person != people_.end(); ++person) {
    if (person->client) person->client->session().request(request);
    if (leaves) person->room.reset();
  }
}

Session& Party::shown() const {
  for (std::size_t person = 0; person < size(); ++person) {
    if (seat(person)) return *session(person);
  }
  return leader();
}

Session* Party::session(std::size_t person) const {
  return person < size() && people_[person].client ? &people_[person].client->session() : nullptr;
}

std::optional<int> Party::seat(std::size_t person) const {
  const Session* own = session(person);
  const RoomView* room = own != nullptr && !is_out(person) ? own->view().room : nullptr;
  const RoomView* leaders = leader().view().room;
  // They may not have got to the leader's room yet, or not have been let in.
  if (room == nullptr || leaders == nullptr || room->seat == protocol::unseated ||
      room->info.summary.name != leaders->info.summary.name) {
    return std::nullopt;
  }
  return room->seat;
}

bool Party::is_out(std::size_t person) const { return people_.at(person).is_out; }

std::optional<std::string> Party::take_notice() {
  if (auto notice = leader().take_notice()) return notice;
  return notices_.take();
}

}  // namespace pacman::client
