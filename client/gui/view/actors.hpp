#pragma once

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/placement.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

// Pac-Men, ghosts and the points that pop up. They are drawn last, so that nothing hides them.
void draw_actors(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look);

}  // namespace pacman::gui
