// Chooses which of a round's matches the broadcast view shows. That runs a few seconds behind the
// game, so the director can be there before something happens.
#pragma once

#include <optional>

#include "client/gui/watch/tape.hpp"

namespace pacman::gui {

// How far the tape must reach beyond what is shown.
inline constexpr std::uint32_t foresight = 2 * ticks_per_second;

class Director {
 public:
  int choose(const Tape& tape, std::uint32_t tick);

 private:
  std::optional<int> shown_;
  std::uint32_t shown_since_ = 0;
  std::uint32_t next_look_ = 0;
};

struct Shot {
  int game = 0;
  std::uint32_t tick = 0;
};

// Of a round whose highlights are all known: the last catch, or in a race the winner's taking the
// lead for good. Nothing if it was broken off.
std::optional<Shot> deciding_moment(const Tape& tape);

}  // namespace pacman::gui
