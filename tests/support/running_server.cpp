#include "tests/support/running_server.hpp"

#include <algorithm>

namespace pacman::test {
namespace {

Arguments server_command(Arguments flags) {
  const auto unless_given = [&](const std::string& flag, const std::string& value) {
    if (std::find(flags.begin(), flags.end(), flag) == flags.end()) {
      flags.insert(flags.end(), {flag, value});
    }
  };
  unless_given("--bind", "127.0.0.1");
  unless_given("--port", "0");
  unless_given("--data-dir", "data");
  return joined({program("pacman-server")}, flags);
}

}  // namespace

RunningServer::RunningServer(const Arguments& flags, const Launch& launch)
    : Process(server_command(flags), launch), port_(port_in(wait_for_err("listening on "))) {}

std::string RunningServer::address() const { return "127.0.0.1:" + std::to_string(port_); }

int port_in(const std::string& line) { return std::stoi(line.substr(line.rfind(':') + 1)); }

}  // namespace pacman::test
