#pragma once

// What bounds the number, memory and time of the gateway's connections.

#include <chrono>
#include <cstddef>

namespace pacman::server {

struct GatewayLimits {
  int websockets = 4096;
  // 0 is no limit. A proxy that the host has named is not counted as an address.
  int websockets_per_address = 0;
  // Connections that are not WebSockets. One more closes the oldest of the address that has most.
  int http_connections = 512;

  std::chrono::milliseconds request_time{10'000};    // To send a whole request.
  std::chrono::milliseconds response_time{120'000};  // To read a whole response.
  std::chrono::milliseconds idle_time{30'000};  // For a WebSocket that does not even answer pings.
  std::chrono::milliseconds unused_time{600'000};  // For one that answers, but carries no datagram.

  static constexpr std::size_t request_bytes = 8192;
};

}  // namespace pacman::server
