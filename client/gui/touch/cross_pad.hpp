#pragma once

// A cross on a touch screen, to steer by in place of swipes.

#include <vector>

#include "client/gui/input/controls.hpp"
#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

// Above any row of buttons.
Rect place_of_cross_pad(Vec window, float finger_size, bool on_the_left);
void draw_cross_pad(Canvas& canvas, Rect area, const std::vector<Controls::Held>& held);

}  // namespace pacman::gui
