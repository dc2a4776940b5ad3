#pragma once

// The REST calls to the sidecar that Agones runs beside each game server.

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <stop_token>
#include <string>

#include "protocol/address.hpp"

namespace pacman::server {

// What we need of Agones's record of this server. It follows our own calls with some delay.
struct GameServerRecord {
  bool allocated = false;
  std::string last_allocated;   // Differs after each allocation.
  bool retiring = false;        // The fleet has been updated, and this server is of the old kind.
  std::optional<int> reserved;  // The count of `reserved`, if the fleet has that counter.
  std::optional<protocol::HostAndPort> address;  // Where the game's UDP port is reached.
};

// Throws a std::exception if it cannot be read.
GameServerRecord parse_game_server(const std::string& body);

// A call that fails gives false or nothing, and is logged once until it works again.
class AgonesSidecar {
 public:
  explicit AgonesSidecar(std::uint16_t loopback_port) : port_(loopback_port) {}

  std::optional<GameServerRecord> record();
  bool ready();
  bool allocate();
  bool health();
  // Does not wait long for an answer.
  bool shutdown();
  bool set_players(int count, int capacity);
  bool set_reserved_capacity(int capacity);
  bool release_reserved(int places);

  // From any thread: ends the call that is under way, and all later ones but `shutdown`.
  void interrupt() { interruption_.request_stop(); }

 private:
  std::optional<std::string> send(const char* method, const std::string& path,
                                  const std::string& body = "{}");

  std::uint16_t port_;
  std::chrono::milliseconds timeout_{3000};
  std::stop_source interruption_;
  std::set<std::string> failing_paths_;
};

}  // namespace pacman::server
