// One player's game, out of a replay.
#pragma once

#include <string>
#include <vector>

#include "protocol/game/round_replay.hpp"
#include "protocol/game_choice.hpp"

namespace pacman::protocol {

struct RecordedSeat {
  int game = 0;
  int seat = 0;
};

// Where somebody of that name played, or else the best person's seat, or else the best.
RecordedSeat seat_of_player(const RoundReplay& round, const std::string& name);

// As a file of its own, in today's format. It does not name the room, which may be unlisted.
std::vector<std::uint8_t> excerpt(const Replay& game);

// What to ask for to play the same game.
GamePlan plan_of(const ReplayHeader& header);

}  // namespace pacman::protocol
