#pragma once

// What all the rooms of a server share.

#include <cstdint>

#include "server/core/archive.hpp"
#include "server/core/clock.hpp"
#include "server/core/config.hpp"
#include "server/core/counters.hpp"
#include "server/core/event_log.hpp"
#include "server/core/scoreboard.hpp"

namespace pacman::server {

struct RoomServices {
  const Config& config;
  const Clock& clock;
  Archive& archive;
  Scoreboard& scoreboard;
  Counters& counters;
  EventLog& log;
  RoomStore* store = &archive.rooms();
  // No two games or lobbies have one id, so a snapshot is never taken for another's.
  std::uint32_t next_game_id = config.first_serial;
  // Nobody is seated and no game starts: fresh players could keep one going for ever.
  bool draining = false;
};

}  // namespace pacman::server
