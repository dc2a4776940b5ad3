#include "os/signals.hpp"

#include <atomic>
#include <csignal>
#include <cstring>

namespace pacman::os {
namespace {

std::atomic<bool> stop_was_requested = false;

bool runs_under_nohup() {
  struct sigaction hangup {};
  sigaction(SIGHUP, nullptr, &hangup);
  return hangup.sa_handler == SIG_IGN;
}

}  // namespace

void catch_stop_signals() {
  for (const int number : stop_signals()) {
    std::signal(number, [](int) { stop_was_requested = true; });
  }
}

bool stop_requested() { return stop_was_requested; }

std::vector<int> stop_signals() {
  if (runs_under_nohup()) return {SIGINT, SIGTERM};
  return {SIGINT, SIGTERM, SIGHUP};
}

std::string describe_signal(int number) { return strsignal(number); }

void ignore_termination() { std::signal(SIGTERM, SIG_IGN); }

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace pacman::os
