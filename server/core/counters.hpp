#pragma once

// What a server counts about itself, for its metrics.

#include <algorithm>
#include <array>
#include <cstdint>

#include "protocol/sentences.hpp"
#include "protocol/time.hpp"

namespace pacman::server {

struct Histogram {
  // Upper bounds in seconds. The last count is of everything above them.
  static constexpr std::array<double, 16> bounds{25e-6,  50e-6, 100e-6, 250e-6, 500e-6, 0.001,
                                                 0.0025, 0.005, 0.01,   0.025,  0.05,   0.1,
                                                 0.15,   0.25,  0.5,    1};
  std::array<std::uint64_t, bounds.size() + 1> counts{};  // Not cumulative.
  double sum = 0;

  void observe(protocol::Duration span) {
    const double seconds = protocol::seconds_in(span);
    ++counts[std::lower_bound(bounds.begin(), bounds.end(), seconds) - bounds.begin()];
    sum += seconds;
  }
};

// Totals since the start.
struct Counters {
  std::uint64_t ticks = 0;          // Steps of a game.
  std::uint64_t dropped_ticks = 0;  // Steps of a game given up after a stall.
  std::uint64_t games = 0;
  std::uint64_t snapshots = 0;  // Sent with a state newer than the one before.
  std::uint64_t datagrams_received = 0;
  std::uint64_t datagrams_sent = 0;
  std::uint64_t bytes_received = 0;
  std::uint64_t bytes_sent = 0;
  std::uint64_t datagrams_invalid = 0;  // Junk, forged or repeated.
  std::uint64_t datagrams_limited = 0;  // Well formed, but over a rate limit.
  std::uint64_t turns = 0;
  std::uint64_t late_turns = 0;
  std::array<std::uint64_t, protocol::cause_count> refusals{};  // By general_cause.

  Histogram tick_time;      // The work of one waking: a share of the rooms.
  Histogram tick_lateness;  // From a deadline to its waking.
  Histogram round_trip;     // Of each client, once a second.
};

// How things stand now.
struct Census {
  int rooms = 0;
  int running_games = 0;
  int players = 0;     // Seated and heard from.
  int spectators = 0;  // In a room, without a seat.
  int clients = 0;     // What max_clients limits: also those between rooms, and held seats.
  int handshakes = 0;  // Proved their address, not yet admitted.
};

// How the web gateway stands now, and its totals since the start.
struct GatewayCounters {
  int http_connections = 0;
  int websockets = 0;
  int data_channels = 0;  // Open, whether or not the page is using them.
  std::uint64_t requests = 0;
  std::uint64_t connections_limited = 0;  // Turned away or cut off for their number, size or rate.
  std::uint64_t datagrams_dropped = 0;    // Stale, over a rate, or for no data channel of ours.
};

}  // namespace pacman::server
