// Ctrl-C, Ctrl-Break and a console that closes all become SIGTERM, which Asio can wait for.

#include "os/signals.hpp"

#include <windows.h>

#include <atomic>
#include <csignal>

namespace pacman::os {
namespace {

std::atomic<bool> stop_was_requested = false;
std::atomic<bool> is_finishing = false;

// It runs on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  if (event == CTRL_C_EVENT && is_finishing) return FALSE;
  std::raise(SIGTERM);
  // Windows ends the program as soon as this returns from a closing, or else after five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

// A handler is forgotten each time that it is called.
void note_request(int number) {
  std::signal(number, note_request);
  stop_was_requested = true;
}

}  // namespace

void catch_stop_signals() {
  for (const int number : stop_signals()) std::signal(number, note_request);
}

bool stop_requested() { return stop_was_requested; }

std::vector<int> stop_signals() {
  SetConsoleCtrlHandler(on_console_event, TRUE);
  return {SIGTERM};
}

std::string describe_signal(int /*number*/) { return "Ctrl-C, or the console was closed"; }

void ignore_termination() {
  is_finishing = true;
  std::signal(SIGTERM, SIG_IGN);
}

// Such writes only ever fail here.
void ignore_write_signals() {}

}  // namespace pacman::os
