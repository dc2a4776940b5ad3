#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <pacman/state.hpp>

#include "client/gui/sound/synth.hpp"

namespace pacman::gui {

// Finds what is new in each state that is shown. A predicted game runs back and forth over the same
// events, and a watched one skips ticks; either way each event is found once.
class Cues {
 public:
  // The first state that it sees is the past, unless the game has only just begun.
  std::vector<Effect> observe(const GameState& state);

 private:
  // The furthest that one of the state's counters has been.
  class Mark {
   public:
    explicit Mark(std::uint8_t count = 0) : count_(count) {}
    bool passed_by(std::uint8_t count, std::uint32_t tick);

   private:
    std::uint8_t count_;
    std::optional<std::uint32_t> behind_since_;
  };

  void start_from(const GameState& state);

  bool started_ = false;
  Mark dots_;
  Mark ghosts_;
  Mark fruits_;
  Mark extra_lives_;
  Mark deaths_;
  Mark bounces_;
  Mark spikes_sent_;
  Mark spikes_eaten_;
  std::optional<int> cleared_stage_;
  std::optional<std::uint32_t> last_chomp_;
  bool mouth_open_ = false;
};

Drone drone_for(const Maze& maze, const GameState& state);
// For the drone: towards the nearest ghost that could catch that seat's Pac-Man, the further the
// nearer it is.
float pan_for(const GameState& state, int seat);

}  // namespace pacman::gui
