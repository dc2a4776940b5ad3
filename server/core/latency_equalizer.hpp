#pragma once

// Gives a room's players the same latency, so that all play the same tick at the same moment. Each
// then has to guess only as much of the others' play as the way between them takes. The server
// trails their clocks by what the slowest needs, as its own measurements of their links tell.

#include <array>

#include <pacman/mode.hpp>

#include "protocol/wire/link_quality.hpp"

namespace pacman::server {

// By seat. Null where nobody follows the turn stream, or that player is silent.
using Links = std::array<const protocol::LinkQuality*, max_seats>;

class LatencyEqualizer {
 public:
  static constexpr int ticks_per_update = 15;
  void update(const Links& links);

  void vacate(int seat) { leads_[seat] = {}; }

  // All of these come to 0 for a lone player.
  protocol::Duration trail() const { return trail_; }
  protocol::Duration input_delay() const { return input_delay_; }
  // The trail is there for the slowest. Anyone else could use it to see the others' turns before
  // making their own, so their turns must arrive that much sooner.
  int lead_asked(int seat) const { return leads_[seat].asked; }
  int lead_enforced(int seat) const { return leads_[seat].enforced; }

 private:
  struct Lead {
    int asked = 0;
    int enforced = 0;  // It rises no faster than a player's clock can follow.
    int updates_short = 0;
  };

  void update_lead(Lead& lead, const protocol::LinkQuality* link) const;

  protocol::Duration trail_{};
  protocol::Duration input_delay_{};
  std::array<Lead, max_seats> leads_{};
};

}  // namespace pacman::server
