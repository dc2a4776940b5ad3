#pragma once

#include <cstdint>
#include <string>

#include "server/ops/vitals.hpp"

namespace pacman::server {

struct DiskFigures {
  std::uint64_t replay_bytes = 0;
  std::uint64_t failures = 0;
};

// The page at /metrics, in Prometheus's text format. No label holds anything that a player chose.
std::string metrics_text(const Vitals& vitals, const DiskFigures& disk);

}  // namespace pacman::server
