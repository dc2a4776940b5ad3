#pragma once

// Who runs a room. Its founder does, but while they are gone or keep others waiting, it passes
// after a countdown to somebody who is there. The founder can always take it back.

#include <optional>

#include "server/core/clock.hpp"
#include "server/core/roster.hpp"

namespace pacman::server {

class Ownership {
 public:
  Ownership(Roster& roster, const Clock& clock) : roster_(roster), clock_(clock) {}

  // `nobody` in a room that starts its games by itself. The owner may have left.
  protocol::PersonId owner() const { return roster_.owner(); }
  // Seconds until it passes on, once that is near.
  std::optional<int> countdown() const;

  // The client has entered, or is back on a new connection.
  void note_arrival(const Client& client);
  // The owner has done something.
  void note_activity() { held_up_since_.reset(); }
  // `waits_for_owner` is whether play cannot go on without a word from them. Returns whether it is
  // time to pass the room on.
  bool is_overdue(bool waits_for_owner);
  // To the member who came first among those who can own, or to nobody. Returns that member.
  const Member* pass_on();

 private:
  const Member* heir() const;
  bool is_absent() const;

  Roster& roster_;
  const Clock& clock_;
  std::optional<protocol::Time> held_up_since_;
  bool was_absent_ = false;
};

}  // namespace pacman::server
