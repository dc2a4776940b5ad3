#pragma once

#include <optional>

#include "client/gui/art/palette.hpp"
#include "client/gui/art/pen.hpp"

namespace pacman::gui {

// `facing` is a unit vector, and `gape` runs from 0, shut, to 1, wide open.
void draw_pacman(const Pen& pen, Colour colour, Vec facing, float gape);
// One whom a rival can eat: as blue as a frightened ghost, within a rim of his own colour.
void draw_prey(const Pen& pen, const Palette& palette, Colour colour, Vec facing, float gape);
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
  // The colour of whoever plays it. It then has a rim, which the computer's ghosts do not.
  std::optional<Colour> player;
};

void draw_ghost(const Pen& pen, const Palette& palette, const GhostPose& pose);

inline constexpr int fruit_kinds = 8;
// 0 to 7: cherries, strawberry, peach, apple, grapes, starship, bell, key.
void draw_fruit(const Pen& pen, int kind);

void draw_spike(const Pen& pen, Colour colour);
void draw_crown(const Pen& pen);
void draw_cross(const Pen& pen, Colour colour);

}  // namespace pacman::gui
