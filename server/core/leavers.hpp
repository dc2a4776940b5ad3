#pragma once

// What a room remembers of those who have left it, so that coming back neither loses them their
// wins nor gets them off the bench.

#include <deque>
#include <optional>
#include <string>

#include "server/core/client.hpp"

namespace pacman::server {

// What stays with a person for as long as the room lasts.
struct Record {
  std::optional<int> colour;  // From their first seat on.
  int wins = 0;
  bool benched = false;     // Lost lives that a new seat would give back, so gets none for now.
  bool is_founder = false;  // Made the room or was handed it, and gets it back on returning.
  int points = 0;           // By place, in rounds of several matches.
  bool silenced = false;
  std::string given_name;  // By the owner or the host, in place of their own.
};

class Leavers {
 public:
  struct Leaver {
    PersonKey key;
    protocol::PersonId id = protocol::nobody;
    std::string name;
    Record record;
    bool may_return = false;  // They fell silent, and did not choose to go.
  };

  // The last to leave come first.
  const std::deque<Leaver>& all() const { return leavers_; }
  const Leaver* find(const PersonKey& key) const;
  Record* record_of(protocol::PersonId id);
  void add(Leaver leaver);
  // A blank one for somebody new.
  Record take_record(const PersonKey& key);

  template <typename Change>
  void change_records(Change change) {
    for (Leaver& leaver : leavers_) change(leaver.record);
  }

 private:
  std::deque<Leaver> leavers_;
};

}  // namespace pacman::server
