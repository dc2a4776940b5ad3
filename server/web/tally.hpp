#pragma once

// The gateway's counters, which its own thread keeps and any other may read.

#include <atomic>
#include <cstdint>

#include "server/core/counters.hpp"

namespace pacman::server {

struct GatewayTally {
  std::atomic<int> http_connections = 0;
  std::atomic<int> websockets = 0;
  std::atomic<int> data_channels = 0;
  std::atomic<std::uint64_t> requests = 0;
  std::atomic<std::uint64_t> connections_limited = 0;
  std::atomic<std::uint64_t> datagrams_dropped = 0;

  GatewayCounters read() const {
    return {http_connections, websockets,          data_channels,
            requests,         connections_limited, datagrams_dropped};
  }
};

}  // namespace pacman::server
