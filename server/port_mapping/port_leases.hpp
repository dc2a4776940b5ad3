#pragma once

// Holds a server's ports open on the router. The leases are short and are renewed, so those of a
// program that crashes soon lapse. The time is an argument, but the calls wait for the router.

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "protocol/time.hpp"
#include "server/port_mapping/port_status.hpp"
#include "server/port_mapping/router.hpp"

namespace pacman::server {

class PortLeases {
 public:
  static constexpr std::chrono::seconds lease{180};
  // After a failure: the router may be starting, or the host may be changing its settings.
  static constexpr std::chrono::seconds retry_interval{20};

  // The searches are tried in order, until one finds a router that does as it is asked.
  PortLeases(const Ports& ports, std::vector<RouterSearch> searches);
  // Removes the mappings.
  ~PortLeases();
  PortLeases(const PortLeases&) = delete;
  PortLeases& operator=(const PortLeases&) = delete;

  // Makes or renews the mappings, and returns when to call it again.
  protocol::Time update(protocol::Time now);
  const PortStatus& status() const { return status_; }

 private:
  struct Lease {
    Mapping mapping;         // Its outside port is kept through a failure, so that links stay good.
    bool on_router = false;  // `router_` has it, or may have.
  };

  std::optional<PortTrouble> hold_on_any();
  std::optional<PortTrouble> hold_at(const protocol::Ip& outside);
  std::chrono::seconds shortest_lease() const;
  void release();

  std::vector<RouterSearch> searches_;
  std::vector<Lease> leases_;  // UDP, then TCP.
  std::unique_ptr<Router> router_;
  protocol::Time lapses_{};
  PortStatus status_;
};

}  // namespace pacman::server
