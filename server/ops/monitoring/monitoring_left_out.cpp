#include <stdexcept>

#include "server/ops/monitoring/monitoring.hpp"

namespace pacman::server {

struct Monitoring::Parts {};

Monitoring::Monitoring(const MonitoringOptions& options, const MonitoredServer& /*server*/) {
  if (options.metrics_port || options.agones_port) {
    throw std::runtime_error(
        "this build has no metrics and no Agones; the downloads for Linux have both");
  }
}

Monitoring::~Monitoring() = default;

}  // namespace pacman::server
