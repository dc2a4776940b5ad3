#pragma once

// Who plays whom in a round, and what their places are worth.

#include <cstdint>

#include "protocol/messages.hpp"
#include "server/core/roster.hpp"

namespace pacman::server {

// Seats the room's players in as few matches as hold them, evenly filled, and like with like by
// their points. A final is only the best of those matches, with every seat taken.
void deal_matches(Roster& roster, Mode mode, std::uint64_t seed, bool is_final);

// From 100 for the first place, in even steps down to the last place's share.
void award_points(protocol::Results& results, Mode mode);

}  // namespace pacman::server
