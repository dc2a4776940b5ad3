#pragma once

#include <pacman/bots.hpp>

#include "client/gui/view/board.hpp"

namespace pacman::gui {

// The game that a bot plays behind the menus, filling the window, with the view following him.
class Attract {
 public:
  Attract();

  void advance(double seconds);
  // `shade`, from 0 to 1, is how far it recedes into the dark.
  void draw(Canvas& canvas, const Look& look, float shade);

 private:
  void start_game();

  Scene scene_;
  Board board_;
  Bot bot_{BotKind::greedy, 1};
  GameState before_;
  GameState after_;
  std::uint64_t seed_ = 0;
  double owed_ticks_ = 0;
  // In maze pixels.
  Vec looking_at_;
};

}  // namespace pacman::gui
