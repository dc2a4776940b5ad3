#pragma once

// Carries out a client's requests, by passing each to the part that owns the matter.

#include <cstdint>

#include "server/core/client_table.hpp"
#include "server/core/logins.hpp"
#include "server/core/room_table.hpp"
#include "server/core/scoreboard.hpp"

namespace pacman::server {

// Where the server listens. 0 for none.
struct ListeningPorts {
  std::uint16_t udp = 0;
  std::uint16_t web = 0;
};

struct RequestContext {
  const Config& config;
  const ListeningPorts& ports;
  const Clock& clock;
  Archive& archive;
  EventLog& log;
  Logins& logins;
  ClientTable& clients;
  RoomTable& rooms;
  Scoreboard& scoreboard;
};

// Answers those that have arrived, as far as the connection's limits allow, and sends what is due.
void serve_requests(const RequestContext& server, Connection& connection);

}  // namespace pacman::server
