#pragma once

#include <future>
#include <memory>

#include "protocol/address.hpp"
#include "server/ops/monitoring/metrics.hpp"

namespace httplib {
class Server;
}

namespace pacman::server {

// Serves /metrics and /healthz over HTTP, on threads of its own.
class MetricsEndpoint {
 public:
  // Port 0 takes any free one. Throws std::runtime_error with one sentence.
  MetricsEndpoint(const protocol::Address& address, const VitalsSource& vitals);
  ~MetricsEndpoint();

  const protocol::Address& address() const { return address_; }

 private:
  protocol::Address address_;
  std::unique_ptr<httplib::Server> http_;
  std::future<void> listening_;
};

}  // namespace pacman::server
