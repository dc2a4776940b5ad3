#include "server/ops/monitoring/monitoring.hpp"

#include "app/log/log.hpp"
#include "server/ops/monitoring/agones.hpp"
#include "server/ops/monitoring/metrics.hpp"

namespace pacman::server {

struct Monitoring::Parts {
  std::optional<plain_http::Endpoint> metrics;
  std::optional<AgonesReporter> agones;
};

Monitoring::Monitoring(const MonitoringOptions& options, const MonitoredServer& server)
    : parts_(std::make_unique<Parts>()) {
  if (options.metrics_port) {
    parts_->metrics.emplace(protocol::Address{options.metrics_bind, *options.metrics_port},
                            metrics_routes(server.vitals));
    app::log_info("metrics and health on " + to_string(parts_->metrics->address()));
  }
  if (options.agones_port) parts_->agones.emplace(*options.agones_port, server);
}

Monitoring::~Monitoring() = default;

}  // namespace pacman::server
