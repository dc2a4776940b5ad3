#pragma once

#include <vector>

#include "protocol/reports.hpp"
#include "server/core/member.hpp"

namespace pacman::server {

// Who is in a room, and who sits where.
class Roster {
 public:
  explicit Roster(Mode mode) : seat_count_(seat_count(mode)) {}

  const std::vector<Member*>& members() const { return members_; }
  const Seats& seats() const { return seats_; }
  std::vector<protocol::Player> players() const;

  int seated() const;
  int present() const;  // Of the seated.
  int ready() const;    // Of the present.
  int spectators() const { return static_cast<int>(members_.size()) - seated(); }

  // Puts the member at the back of the queue for a seat.
  void add(Member& member);
  void remove(Member& member);
  void unseat(Member& member);
  // Gives free seats to those who have waited longest. Returns whether any was taken.
  bool fill_seats();
  bool has_queue() const { return next_in_line() != nullptr; }
  // Of those seated and heard from, the one who came first; null if there is none.
  Member* senior_player() const;

 private:
  Member* next_in_line() const;
  std::string distinct_name(const std::string& name) const;

  int seat_count_;
  std::vector<Member*> members_;
  Seats seats_{};
};

}  // namespace pacman::server
