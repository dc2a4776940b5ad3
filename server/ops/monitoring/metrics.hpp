#pragma once

#include <string>

#include "server/admin/vitals.hpp"
#include "server/ops/monitoring/plain_http.hpp"

namespace pacman::server {

// The page at /metrics, in Prometheus's text format. No label holds anything that a player chose.
std::string metrics_text(const Vitals& vitals);

// Answers at /metrics and /healthz.
plain_http::Endpoint::Handler metrics_routes(VitalsSource source);

}  // namespace pacman::server
