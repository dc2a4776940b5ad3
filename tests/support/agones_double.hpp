#pragma once

#include <memory>
#include <string>
#include <vector>

namespace pacman::test {

// Stands in for Agones's sidecar on loopback. Stricter than the real one: a malformed request, or
// a step that the life cycle does not allow, fails the test.
class AgonesDouble {
 public:
  enum class Behaviour { answering, refusing, hanging };

  struct Record {
    std::vector<std::string> states;  // "ready", "allocated" and "shutdown", as they were entered.
    int requests = 0;                 // Those that were refused or left hanging too.
    int health_pings = 0;
    int count = 0;
    int capacity = 0;
    int reserved = 0;
    int reserved_capacity = 0;
  };

  explicit AgonesDouble(Behaviour behaviour = Behaviour::answering);
  ~AgonesDouble();

  int port() const;
  void behave(Behaviour behaviour);
  Record record() const;

  // As docker/agones/allocation.yaml does for a party of five. False if this server does not match.
  bool allocate();
  // As an update of the fleet does.
  void retire();
  // While it lags, the game server is shown the record as it was when the lag began.
  void lag(bool lagging);

 private:
  struct Sidecar;
  std::unique_ptr<Sidecar> sidecar_;
};

}  // namespace pacman::test
