#pragma once

// Tells strangers what they may know without logging in: the server's status, and which version of
// the protocol it speaks.

#include <cstdint>

#include "protocol/messages.hpp"
#include "server/core/clock.hpp"
#include "server/core/config.hpp"
#include "server/core/counters.hpp"
#include "server/core/event_log.hpp"
#include "server/core/rate_limit.hpp"

namespace pacman::server {

class StatusResponder {
 public:
  StatusResponder(const Config& config, const Clock& clock, Counters& counters, EventLog& log);

  // Tells the peer our version and our page's port, and the log both versions.
  void tell_version(const Path& path, int their_version, std::uint16_t web_port);
  // Takes one from the rate limits, and says whether there was one to take.
  bool may_tell_status(const Path& path);
  protocol::ServerStatus status(const Census& census, bool draining) const;

 private:
  const Config& config_;
  const Clock& clock_;
  Counters& counters_;
  EventLog& log_;
  std::uint64_t instance_ = protocol::random_value<std::uint64_t>();
  AddressLimit queries_;
  TokenBucket all_queries_;
  TokenBucket version_lines_;
};

}  // namespace pacman::server
