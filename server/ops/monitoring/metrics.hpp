#pragma once

#include <string>

#include "server/admin/vitals.hpp"

namespace pacman::server {

// The page at /metrics, in Prometheus's text format. No label holds anything that a player chose.
std::string metrics_text(const Vitals& vitals);

}  // namespace pacman::server
