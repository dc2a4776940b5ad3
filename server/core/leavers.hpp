#pragma once

// What a room remembers of those who have left it, so that coming back neither loses them their
// wins nor gets them off the bench.

#include <deque>
#include <optional>
#include <string>

#include "server/core/client.hpp"

namespace pacman::server {

// What stays with a person for the evening.
struct Record {
  std::optional<int> colour;  // From their first seat on.
  int wins = 0;
  bool benched = false;  // Lost lives that a new seat would give back, so gets none for now.
};

class Leavers {
 public:
  struct Leaver {
    PersonKey key;
    ClientId id = 0;
    std::string name;
    Record record;
  };

  // The last to leave come first.
  const std::deque<Leaver>& all() const { return leavers_; }
  void add(Leaver leaver);
  // A blank one for somebody new.
  Record take_record(const Client& client);
  void clear_bench();
  void give_up_colour(int colour);

 private:
  std::deque<Leaver> leavers_;
};

}  // namespace pacman::server
