#pragma once

// What bounds the number, memory and time of the gateway's connections.

#include <chrono>
#include <cstddef>

#include "server/core/rate_limit.hpp"

namespace pacman::server {

struct GatewayLimits {
  using Milliseconds = std::chrono::milliseconds;

  // At either limit, the address that holds the most connections loses its oldest. A WebSocket from
  // an address that holds nearly as many is refused instead.
  std::size_t http_connections = 512;
  std::size_t websockets = 4096;

  Milliseconds request_time{10'000};    // To send a whole request.
  Milliseconds response_time{120'000};  // To read a whole response.
  Milliseconds idle_time{30'000};       // For a WebSocket that does not even answer pings.
  Milliseconds unused_time{600'000};    // For one that answers, but whose page sends no datagram.

  // A page sends about 60 a second, and after a stall TCP brings many seconds' worth at once.
  Rate frames{Milliseconds(2), 1000};

  // What one address may download, in steps of `download_step_bytes`: 300 MB at once, which is
  // enough for a school behind one address, and then 100 kB a second.
  Rate downloads{Milliseconds(1000), 3000};

  static constexpr std::size_t download_step_bytes = 100'000;
  static constexpr std::size_t request_bytes = 16'384;
};

}  // namespace pacman::server
