#pragma once

#include <cstdint>
#include <string>

#include "protocol/time.hpp"
#include "server/core/rate_limit.hpp"
#include "server/core/server.hpp"

namespace pacman::server {

// What every part of one server shares.
class Context {
 public:
  Context(Config settings, Archive& storage, LogLine log);

  void send(const Path& path, protocol::Bytes datagram);
  // Strangers cause most lines, so past a rate they are only counted.
  void log(const std::string& line);
  void report_unlogged();
  // Game ids and revisions come from one counter, so that no two rooms ever share one.
  std::uint32_t next_serial() { return serial_++; }

  const Config config;
  Archive& archive;
  Counters counters;
  protocol::Time now;  // The Schedule's clock, which leaves out stalls.
  bool draining = false;

 private:
  LogLine log_;
  Allowance log_allowance_;
  std::uint64_t unlogged_ = 0;
  std::uint32_t serial_;
};

// A user's text within a log line, so that it cannot pass for the rest of the line.
std::string in_quotes(const std::string& text);

}  // namespace pacman::server
