#pragma once

// The people at one window. Each has a session of their own, so to a server they are like any other
// players. The first leads: the others follow from room to room, and leave when that one does.

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/client.hpp"
#include "client/core/inbox.hpp"

namespace pacman::client {

class Party {
 public:
  // Makes a client of the party's server. It may throw std::runtime_error, which for the leader
  // comes out of the constructor.
  using Dial = std::function<std::unique_ptr<Client>(const SessionOptions&)>;

  // Only the leader can own a room, and only the leader's chat and replays need taking.
  Party(Dial dial, SessionOptions leader);

  // People are numbered from 0, the leader, in the order in which they were added.
  std::size_t size() const { return people_.size(); }
  // They connect once the leader is in a room.
  void add(const std::string& name);
  // Not the leader. Those after move up.
  void remove(std::size_t person);

  // Takes in what has arrived for everyone. Call it each frame, before the key presses.
  void update(protocol::Time now);
  // Shows at once in `shown`, whoever presses.
  void press(std::size_t person, Direction direction);
  // The leader asks. SetReady goes for everyone, and SkipRound for whoever is seated.
  void request(const Request& request);

  Session& leader() const { return people_.front().client->session(); }
  // Whose game to draw: the first with a seat, since only those predict.
  Session& shown() const;
  // Null until that person is connecting.
  Session* session(std::size_t person) const;
  std::optional<int> seat(std::size_t person) const;
  // Whether the server has turned that person away or removed them, as a notice has said.
  bool is_out(std::size_t person) const;
  // The leader's notices, and what has gone wrong for the others.
  std::optional<std::string> take_notice();

 private:
  struct Person {
    std::string name;
    std::unique_ptr<Client> client;
    std::optional<std::string> room;  // The one that they were last sent to.
    bool is_out = false;
  };

  void follow_leader(Person& person);
  void report_trouble(Person& person);
  void share_seats();

  Dial dial_;
  SessionOptions options_;
  std::vector<Person> people_;
  Inbox<std::string, 8> notices_;
};

}  // namespace pacman::client
