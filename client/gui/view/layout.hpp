#pragma once

#include <vector>

#include "client/gui/view/placement.hpp"

namespace pacman::gui {

// Where the parts of a game's screen go. None overlaps another, and all lie in the area given.
struct GameLayout {
  Placement maze;
  // The rows of scores above the maze, and of lives and fruit below it.
  Rect top;
  Rect bottom;
  // One for each player: tall beside the maze where there is room, or else low, above it.
  std::vector<Rect> cards;
  bool tall_cards = false;
};

// For several mazes at one window: the grid in which they come out largest.
std::vector<Rect> split_screen(Rect area, int count);

// It keeps clear of `buttons`, which lie along the area's top or bottom.
GameLayout lay_out_game(Rect area, float unit, const Maze& maze, int cards,
                        const std::vector<Rect>& buttons = {});

}  // namespace pacman::gui
