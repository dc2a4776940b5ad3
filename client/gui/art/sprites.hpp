#pragma once

#include "client/gui/art/palette.hpp"
#include "client/gui/art/pen.hpp"

namespace pacman::gui {

// `facing` is a unit vector, and `gape` runs from 0, shut, to 1, wide open.
void draw_pacman(const Pen& pen, Colour colour, Vec facing, float gape);
// `progress` runs from 0 to 1: he folds away, then bursts.
void draw_pacman_dying(const Pen& pen, Colour colour, float progress);

enum class GhostMood { hunting, frightened, flashing, eyes };

struct GhostPose {
  // 0 to 3: Blinky, Pinky, Inky, Clyde.
  int who = 0;
  GhostMood mood = GhostMood::hunting;
  Vec looking{1, 0};
  // The skirt ripples once for each whole number.
  float stride = 0;
};

void draw_ghost(const Pen& pen, const Palette& palette, const GhostPose& pose);

inline constexpr int fruit_kinds = 8;
// 0 to 7: cherries, strawberry, peach, apple, grapes, starship, bell, key.
void draw_fruit(const Pen& pen, int kind);

void draw_crown(const Pen& pen);

}  // namespace pacman::gui
