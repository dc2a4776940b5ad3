#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "server/core/counters.hpp"

namespace pacman::server {

// A copy of how the server stands, for the threads that report on it.
struct Vitals {
  Census census;
  Counters counters;
  bool overdue = false;
  bool draining = false;
};

// Gives nothing if the loop does not respond in time.
using VitalsSource = std::function<std::optional<Vitals>()>;

// Empty when healthy. An empty server sleeps but wakes to answer, so it is healthy too.
inline std::string_view ailment(const std::optional<Vitals>& vitals) {
  if (!vitals) return "the loop does not respond";
  return vitals->overdue ? "a game is overdue for its tick" : "";
}

}  // namespace pacman::server
