// The moments of a recorded game that a timeline marks and a director cuts to.
#pragma once

#include <vector>

#include "protocol/game/replay.hpp"

namespace pacman::gui {

struct Highlight {
  enum class Kind : std::uint8_t {
    ghost_eaten,
    death,
    caught,  // By another player.
    level,   // Or a round of royale.
    end
  };

  std::uint32_t tick = 0;
  Kind kind = Kind::death;
  bool is_decisive = false;  // It ends the match, or puts its player out of a knockout.
};

class Highlights {
 public:
  explicit Highlights(const protocol::Replay& game) : state_(game.first_state()) {}

  // Looks further through the game, for at most so many ticks. Returns how many that took.
  int look_on(const protocol::Replay& game, int ticks);
  // In order of tick.
  const std::vector<Highlight>& found() const { return found_; }

 private:
  GameState state_;
  std::vector<Highlight> found_;
};

}  // namespace pacman::gui
