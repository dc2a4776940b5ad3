#pragma once

// What a lone player follows: a route, or a recorded player's faint figure. The dots and the actors
// are drawn over them.

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/placement.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

void draw_guides(Canvas& canvas, const Scene& scene, const Placement& place);

}  // namespace pacman::gui
