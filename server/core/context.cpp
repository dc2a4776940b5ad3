#include "server/core/context.hpp"

#include <utility>

namespace pacman::server {
namespace {

constexpr Rate log_rate{std::chrono::milliseconds(200), 200};
constexpr Rate log_recovered{log_rate.interval, log_rate.burst / 2};

}  // namespace

Context::Context(Config settings, Archive& storage, LogLine log)
    : config(std::move(settings)),
      archive(storage),
      log_(std::move(log)),
      serial_(config.first_serial) {}

void Context::send(const Path& path, protocol::Bytes datagram) {
  ++counters.datagrams_sent;
  counters.bytes_sent += datagram.size();
  path.transport->send(path, datagram);
}

void Context::log(const std::string& line) {
  report_unlogged();
  if (unlogged_ == 0 && log_allowance_.take(log_rate, now)) {
    log_(line);
  } else {
    ++unlogged_;
  }
}

void Context::report_unlogged() {
  if (unlogged_ == 0 || !log_allowance_.has_room(log_recovered, now)) return;
  log_(std::to_string(std::exchange(unlogged_, 0)) + " events came too fast to log");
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
