#pragma once

// The real programs, used as a person or a script would use them.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tests/support/running_server.hpp"

namespace pacman::test {

Finished cli(const Arguments& arguments);
Finished admin(const RunningServer& server, const Arguments& arguments);

// From the last line of JSON in `output`. `pointer` is such as "/clients/0/name".
std::int64_t number_in(const std::string& output, const std::string& pointer);
std::string text_in(const std::string& output, const std::string& pointer);

// These two need a server that was started with --metrics-port 0.
int metrics_port(RunningServer& server);
double metric(RunningServer& server, const std::string& series);

struct TracedState {
  std::int64_t tick = 0;
  std::string phase;
  std::string hash;
  std::vector<std::int64_t> scores;  // One for each player.

  std::int64_t best_score() const;
};

// `pacman-cli join --trace`, which has received its first snapshot by the time it is constructed.
class Client : public Process {
 public:
  Client(const RunningServer& server, const std::string& name, const Arguments& flags = {});

  std::vector<TracedState> trace() const;
  // The newest state, once `condition` holds for that. Throws if it never does.
  TracedState wait_for(const std::function<bool(const TracedState&)>& condition);
  // Waits for that many more snapshots.
  void carries_on(std::size_t snapshots = 15);
};

}  // namespace pacman::test
