// Prints the table of turns on time in docs/performance.md, from the network simulator.

#include <fmt/format.h>

#include "tests/network/simulator/turn_audit.hpp"

int main() {
  using namespace pacman::test;
  constexpr std::uint64_t turns = 20'000;
  fmt::print("| Round trip | No loss | 5% | 10% | 25% |\n|---|---|---|---|---|\n");
  for (const bool predict : {true, false}) {
    for (const int milliseconds : {0, 50, 150, 300}) {
      fmt::print("| {} ms, {} |", milliseconds, predict ? "predicting" : "not predicting");
      for (const double loss : {0.0, 0.05, 0.1, 0.25}) {
        const Conditions conditions{milliseconds * 1ms, milliseconds == 0 ? 0ms : 20ms, loss};
        const TurnAudit audit = audit_turns(conditions, predict, predict ? turns : turns / 10, 1);
        fmt::print(" {:.2f}%", 100 * audit.on_time());
        if (!predict)
          fmt::print(", {:.1f} late",
                     static_cast<double>(audit.ticks_late) / static_cast<double>(audit.pressed));
        fmt::print(" |");
      }
      fmt::print("\n");
    }
  }
}
