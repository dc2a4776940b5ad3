#include "server/core/event_log.hpp"

namespace pacman::server {
namespace {

constexpr Rate log_rate{std::chrono::milliseconds(200), 200};
constexpr Rate log_recovered{log_rate.interval, log_rate.burst / 2};
constexpr Rate warning_rate{std::chrono::seconds(10), 4};

}  // namespace

void EventLog::write(const std::string& line) {
  report_dropped();
  if (dropped_ == 0 && lines_.take(log_rate, clock_.now())) {
    sink_(line);
  } else {
    ++dropped_;
  }
}

void EventLog::warn(const std::string& line) {
  if (warnings_.take(warning_rate, clock_.now())) sink_(line);
}

void EventLog::report_dropped(bool stopping) {
  if (dropped_ == 0 || !(stopping || lines_.has_room(log_recovered, clock_.now()))) return;
  sink_(std::to_string(std::exchange(dropped_, 0)) + " events came too fast to log");
}

std::string in_quotes(const std::string& text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

}  // namespace pacman::server
