#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "server/ops/vitals.hpp"

namespace httplib {
class Client;
}

namespace pacman::server {

struct AgonesOptions {
  std::uint16_t port = 0;  // The sidecar's, on loopback.
  int capacity = 0;
  std::chrono::milliseconds interval = std::chrono::seconds(1);
  // How long an emptied server waits before it returns to the pool, where it may be removed.
  std::chrono::milliseconds linger = std::chrono::minutes(2);
};

// Tells Agones's sidecar how the server stands, from a thread of its own, so that a slow or absent
// sidecar delays nothing. Whatever is not accepted is tried again in the next round.
class AgonesReporter {
 public:
  AgonesReporter(const AgonesOptions& options, VitalsSource vitals);
  // Reports the shutdown, but does not wait long for that.
  ~AgonesReporter();

 private:
  enum class State : std::uint8_t { starting, ready, allocated };
  struct Counter {
    int count = 0;
    int capacity = 0;
    bool operator==(const Counter&) const = default;
  };

  void report();
  void report_state(const Vitals& vitals);
  void report_counter(const Vitals& vitals);
  bool send(const char* method, const std::string& path, const std::string& body = "{}");

  const AgonesOptions options_;
  const VitalsSource vitals_;
  std::unique_ptr<httplib::Client> http_;

  State state_ = State::starting;
  std::chrono::steady_clock::time_point last_occupied_;
  std::optional<Counter> counter_;
  std::set<std::string> failing_paths_;

  std::promise<void> stop_;
  std::future<void> reporting_;
};

}  // namespace pacman::server
