#pragma once

// What the core needs to know of a server's settings. It does not change while the server runs.

#include <cstdint>
#include <string>

#include "protocol/crypto.hpp"
#include "protocol/game_choice.hpp"
#include "server/core/blocklist.hpp"

namespace pacman::server {

struct Config {
  std::string name = "Pac-Man";  // Must pass clean_name at max_server_name_length.
  std::string version;
  bool has_front_door = false;  // As in Welcome.
  std::string welcome;
  Blocklist blocked_words;
  std::string password;  // Empty admits anyone.
  // If set, and there is no password, people from outside the local network need a room's
  // invitation, and this is the default room's.
  std::string invitation;
  protocol::Key key_seed{};
  protocol::GamePlan default_game;

  int max_rooms = 1024;
  // Seats that are being held count, so their players can always come back.
  int max_clients = 4096;
  // 0 is no limit: behind a container's proxy, every client has the same address.
  int max_per_address = 0;
  // Whether clients that declare themselves bots may enter the high scores.
  bool bot_scores = true;
  bool chat = true;  // Quick phrases too. Comings and goings are announced either way.

  // If not, what the last run stored is ended, with its scores kept, and forgotten.
  bool resumes_rooms = true;

  std::uint32_t first_serial = 1;  // Where the counters that wrap begin.
};

}  // namespace pacman::server
