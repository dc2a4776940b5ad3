#pragma once

// Compares a practice run with a recorded one.

#include <cstdint>
#include <optional>

#include "client/gui/practice/practice_run.hpp"
#include "client/gui/watch/pacer.hpp"

namespace pacman::gui {

class Trainer {
 public:
  // The last moment at which the two were together.
  struct Slip {
    std::uint32_t tick = 0;
    Direction way = Direction::none;  // Where the route went from there.
    bool is_late = false;             // The player went that way too.
  };

  explicit Trainer(Pacer route) : route_(std::move(route)) {}

  // After each step, and after rewinding. True if the player has just left the route.
  bool follow(const PracticeRun& run);
  const std::optional<Slip>& slip() const { return slip_; }
  bool is_at_end(const PracticeRun& run) const {
    return run.state().tick >= route_.game().last_state().tick;
  }
  RouteScene scene(const PracticeRun& run) const;

 private:
  const Pacman& pacman_in(const GameState& state) const;

  Pacer route_;
  std::optional<Slip> slip_;
  std::uint32_t noticed_ = 0;
};

}  // namespace pacman::gui
