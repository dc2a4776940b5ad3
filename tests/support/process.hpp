#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"

namespace pacman::test {

// The path of one of our own programs: program("pacman-cli").
std::string program(std::string_view name);

using Arguments = std::vector<std::string>;

struct Launch {
  // Beside these the child sees only PATH, the sanitizers' options, HOME and the XDG folders.
  std::map<std::string, std::string> environment;
  // Give two processes the same home to share settings and state. Empty: a new, private one.
  std::filesystem::path home;
  bool close_standard_streams = false;
};

// A child process that works in a private home folder, with its output captured. It never outlives
// the test, and a sanitizer report in its output fails the test.
class Process {
 public:
  // The first argument is a path, or a name to find on PATH.
  explicit Process(const Arguments& command, const Launch& launch = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t pid() const { return pid_; }
  const std::filesystem::path& home() const { return home_; }
  bool running();
  void signal(int number);

  // The exit status, or 128 + the signal that ended it. Throws if it is still running.
  int wait(std::chrono::milliseconds timeout = patience);
  // Sends SIGTERM and waits.
  int stop();

  // All that it has written so far.
  std::string out() const;
  std::string err() const;

  // The first whole line that contains `text`. Throws, quoting the output, if none comes.
  std::string wait_for_out(std::string_view text, std::chrono::milliseconds timeout = patience);
  std::string wait_for_err(std::string_view text, std::chrono::milliseconds timeout = patience);

 private:
  std::string wait_for_line(std::string_view stream, std::string_view text,
                            std::chrono::milliseconds timeout);

  TempFolder folder_;
  std::filesystem::path home_;
  std::string name_;
  pid_t pid_ = -1;
  std::optional<int> status_;
};

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

// Runs a command to its end.
Finished run(const Arguments& command, const Launch& launch = {});

// The whole lines of `text`: an unfinished last one is left out.
std::vector<std::string> lines(std::string_view text);

// `first` followed by `rest`.
Arguments joined(Arguments first, const Arguments& rest);

}  // namespace pacman::test
