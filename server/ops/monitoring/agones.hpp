#pragma once

// The server's life in an Agones fleet, where many parties share one server. Each allocation adds
// its party to the counter `reserved`, whose capacity we keep at the number of free places.

#include <chrono>
#include <cstdint>
#include <future>
#include <optional>
#include <utility>

#include "protocol/time.hpp"
#include "server/ops/monitoring/agones_sidecar.hpp"
#include "server/ops/monitoring/monitoring.hpp"

namespace pacman::server {

// Decides what to tell the sidecar. Whatever is not accepted is tried again in the next round.
class AgonesLifecycle {
 public:
  // A party has at least this long to arrive. Its places are free again within twice this.
  static constexpr std::chrono::seconds reservation_time{30};
  // How long a server stays allocated with no client and no new allocation.
  static constexpr std::chrono::seconds idle_time{120};
  // Before it then returns to the pool, it shows no free places for this long. Agones is only
  // eventually consistent, and Ready would undo an allocation that we had not yet seen.
  static constexpr std::chrono::seconds closing_time{10};

  AgonesLifecycle(AgonesSidecar& sidecar, MonitoredServer server);

  // One round.
  void update(protocol::Time now);

 private:
  enum class State : std::uint8_t { starting, ready, allocated, closing, returning };

  void follow(const GameServerRecord& record, protocol::Time now);
  void advance(const Vitals& vitals, bool record_is_fresh, protocol::Time now);
  void report_places(const Vitals& vitals);
  void expire_reservations(int reserved, protocol::Time now);

  AgonesSidecar& sidecar_;
  const MonitoredServer server_;

  State state_ = State::starting;
  GameServerRecord record_;
  protocol::Time last_in_use_;
  protocol::Time closing_since_;
  std::optional<protocol::Time> retiring_since_;

  std::optional<std::pair<int, int>> reported_players_;  // Count and capacity.
  std::optional<int> reported_free_places_;
  protocol::Time next_expiry_;
  int old_reservations_ = 0;  // The lowest count since the last expiry.
};

// Runs the life cycle on a thread of its own, so that a slow or absent sidecar delays nothing.
class AgonesReporter {
 public:
  AgonesReporter(std::uint16_t sidecar_port, MonitoredServer server);
  // Reports the shutdown, but does not wait long for that.
  ~AgonesReporter();

 private:
  AgonesSidecar sidecar_;
  AgonesLifecycle lifecycle_;
  std::promise<void> stop_;
  std::future<void> reporting_;
};

}  // namespace pacman::server
