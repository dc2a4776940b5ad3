#pragma once

// The log of what clients and rooms do. Strangers cause most of its lines, so past a rate they are
// only counted.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "server/core/clock.hpp"
#include "server/core/rate_limit.hpp"

namespace pacman::server {

using LogLine = std::function<void(std::string_view)>;

class EventLog {
 public:
  EventLog(const Clock& clock, LogLine sink) : clock_(clock), sink_(std::move(sink)) {}

  void write(const std::string& line);
  // For something that has run out. The flood that caused it must not crowd it out of the log.
  void warn(const std::string& line);
  // Says how many lines were left out, once the rate has fallen or the server is stopping.
  void report_dropped(bool stopping = false);

 private:
  const Clock& clock_;
  LogLine sink_;
  TokenBucket lines_;
  TokenBucket warnings_;
  std::uint64_t dropped_ = 0;
};

// A user's text within a log line, so that it cannot pass for the rest of the line.
std::string in_quotes(const std::string& text);

}  // namespace pacman::server
