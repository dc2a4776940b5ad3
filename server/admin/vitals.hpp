#pragma once

// A copy of how the server stands, for the threads that report on it.

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "server/core/counters.hpp"

namespace pacman::server {

struct StorageVitals {
  std::uint64_t replay_bytes = 0;
  std::uint64_t failures = 0;
  bool saving = true;
};

struct Vitals {
  Census census;
  Counters counters;
  bool overdue = false;
  bool draining = false;
  StorageVitals storage;
  GatewayCounters gateway;
};

// Gives nothing if the loop does not respond in time.
using VitalsSource = std::function<std::optional<Vitals>()>;

// Why games are not being played, or empty. An empty server sleeps, but wakes to answer.
inline std::string_view liveness_problem(const std::optional<Vitals>& vitals) {
  if (!vitals) return "the loop does not respond";
  return vitals->overdue ? "a game is overdue for its tick" : "";
}

// Empty when the server is healthy.
inline std::string_view health_problem(const std::optional<Vitals>& vitals) {
  if (vitals && !vitals->overdue && !vitals->storage.saving) {
    return "scores or bans cannot be saved; the log has the cause";
  }
  return liveness_problem(vitals);
}

}  // namespace pacman::server
