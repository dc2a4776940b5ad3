#pragma once

// Brings back the rooms that the last run stored. Their members come back as clients whose
// connections have just ended, so each has the usual minute to take their place again.

#include "server/core/client_table.hpp"
#include "server/core/room_store.hpp"

namespace pacman::server {

struct RestoreContext {
  const Config& config;
  const Clock& clock;
  Counters& counters;
  EventLog& log;
  ConnectionTable& connections;
  ClientTable& clients;
  RoomTable& rooms;
};

void restore_rooms(RoomStore& store, const RestoreContext& server);

}  // namespace pacman::server
