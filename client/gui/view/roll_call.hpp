#pragma once

// The ghosts, introduced one after another.

#include "client/gui/art/palette.hpp"
#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

// In units.
inline constexpr Vec roll_call_size{112, 24};

void draw_roll_call(Canvas& canvas, Vec centre, double seconds, const Palette& palette);

}  // namespace pacman::gui
