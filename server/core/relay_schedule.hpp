#pragma once

// Which of a room's players follow the turn stream, how far each has got, and when each is due
// another piece of it: at once when there is news, and otherwise after a few quiet ticks.

#include <array>
#include <cstdint>
#include <optional>

#include <pacman/mode.hpp>

#include "protocol/messages.hpp"

namespace pacman::server {

class RelaySchedule {
 public:
  // The newest state that the seat's player has. With none, it goes back to whole snapshots.
  void acknowledge(int seat, std::optional<std::uint32_t> tick) { followers_[seat].has = tick; }
  std::optional<std::uint32_t> acknowledged(int seat) const { return followers_[seat].has; }
  bool is_followed_by(int seat) const { return seat != protocol::unseated && followers_[seat].has; }

  // There is news for everyone but that seat.
  void mark_due(int source = protocol::unseated);
  void tick();
  bool is_due(int seat) const;
  // On a lossy link, news is due again at the next tick, and quiet spells are shorter.
  void note_sent(int seat, bool lossy);

 private:
  struct Follower {
    std::optional<std::uint32_t> has;
    bool news = false;
    int credit = 0;
    int quiet_ticks = 0;
    int longest_quiet = 0;
  };

  std::array<Follower, max_seats> followers_{};
};

}  // namespace pacman::server
