#pragma once

#include <memory>
#include <string>
#include <vector>

namespace pacman::test {

// Stands in for Agones's sidecar on loopback. Stricter than the real one: a malformed request, or
// a step that the life cycle does not allow, fails the test.
class AgonesDouble {
 public:
  enum class Manner { answering, refusing, hanging };

  struct Record {
    std::vector<std::string> states;  // "ready", "allocated" and "shutdown", as they were entered.
    int requests = 0;                 // Those that were refused or left hanging too.
    int health_pings = 0;
    int count = 0;
    int capacity = 0;
  };

  explicit AgonesDouble(Manner manner = Manner::answering);
  ~AgonesDouble();

  int port() const;
  void behave(Manner manner);
  Record record() const;

 private:
  struct Sidecar;
  std::unique_ptr<Sidecar> sidecar_;
};

}  // namespace pacman::test
