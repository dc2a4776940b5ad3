#pragma once

// The people at one window. Each has a session of their own, so to a server they are like any other
// players. The first leads: the others follow from room to room, and leave when that one does.

#include <bitset>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/inbox.hpp"
#include "client/core/session.hpp"

namespace pacman::client {

class Party {
 public:
  // It may throw std::runtime_error, which for the leader comes out of the constructor or `retry`.
  using Dial = std::function<Endpoint()>;

  // Only the leader can own a room, and only the leader's chat and replays need taking.
  Party(Dial dial, const SessionOptions& leader);
  // Starts everyone's sessions anew.
  void retry(const SessionOptions& leader);

  // Ends them with their seats held, as when a page is about to reload.
  void suspend();

  // People are numbered from 0, the leader, in the order in which they were added.
  std::size_t size() const { return people_.size(); }
  bool is_full() const { return size() >= max_seats; }
  std::vector<std::string> names() const;
  // They connect once the leader is in a room.
  void add(const std::string& name) { people_.push_back({name}); }
  // Not the leader. Those after move up.
  void remove(std::size_t person);

  // Takes in what has arrived for everyone. Call it each frame, before the key presses.
  void update(protocol::Time now);
  // Shows at once in `shown_for`, whoever presses.
  void press(std::size_t person, Direction direction);
  // The leader asks. SetReady and LeaveRoom go for everyone, and SkipRound for whoever is seated.
  void request(const protocol::Request& request);
  // Does nothing for somebody who has yet to connect.
  void request(std::size_t person, const protocol::Request& request);

  Session& leader() const { return *people_.front().session; }
  // Whose games to draw: in each match the first with a seat, since only those predict. Never
  // empty.
  std::vector<Session*> shown_sessions() const;
  Session& shown() const { return *shown_sessions().front(); }
  Session& shown_for(std::size_t person) const;

  // Null until that person is in the leader's room.
  const RoomView* room_of(std::size_t person) const;
  std::optional<int> seat(std::size_t person) const;
  std::bitset<max_seats> seats_in(const Session& shown) const;
  int seated() const;
  bool awaits_reply() const;
  bool includes(protocol::PersonId id) const;
  // Whether the server has turned that person away or removed them, as a notice has said.
  bool is_out(std::size_t person) const { return people_.at(person).is_out; }
  // The leader's notices, and what has gone wrong for the others.
  std::optional<Sentence> take_notice();

 private:
  struct Person {
    std::string name;
    std::unique_ptr<Session> session;
    std::optional<std::string> room;  // The one that they were last sent to.
    bool is_out = false;
  };

  void follow_leader(Person& person);
  void report_trouble(Person& person);
  void report(const Person& person, const Sentence& trouble);

  Dial dial_;
  std::vector<Person> people_{1};
  Inbox<Sentence, 8> notices_;
};

}  // namespace pacman::client
