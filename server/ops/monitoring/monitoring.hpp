#pragma once

// All that speaks HTTP: the metrics, the health check and Agones. A build can leave it out with
// PACMAN_MONITORING=OFF, and then needs neither of its libraries.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "protocol/address.hpp"
#include "server/admin/vitals.hpp"

namespace pacman::server {

struct MonitoringOptions {
  protocol::Ip metrics_bind;
  std::optional<std::uint16_t> metrics_port;
  std::optional<std::uint16_t> agones_port;
};

// Its functions are called from other threads.
struct MonitoredServer {
  VitalsSource vitals;
  std::function<void()> drain;
  int max_clients = 0;
  std::function<void(const protocol::HostAndPort&)> set_public_address{};
};

class Monitoring {
 public:
  // Starts what the options ask for. Throws std::runtime_error with one sentence.
  Monitoring(const MonitoringOptions& options, const MonitoredServer& server);
  ~Monitoring();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace pacman::server
