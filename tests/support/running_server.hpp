#pragma once

#include <filesystem>
#include <string>

#include "tests/support/process.hpp"

namespace pacman::test {

// The real pacman-server, listening on a free loopback port by the time it is constructed. Its
// data folder is inside its home, so a second one with the same `launch.home` is a restart.
class RunningServer : public Process {
 public:
  // `flags` may name a --port or --bind of their own.
  explicit RunningServer(const Arguments& flags = {}, const Launch& launch = {});

  int port() const { return port_; }
  // "127.0.0.1:PORT"
  std::string address() const;
  std::filesystem::path data_dir() const { return home() / "data"; }

 private:
  int port_;
};

// The port at the end of a log line such as "listening on 127.0.0.1:19800".
int port_in(const std::string& line);

}  // namespace pacman::test
