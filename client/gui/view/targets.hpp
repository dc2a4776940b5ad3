#pragma once

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/placement.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

// Each ghost's target tile, and the way that it would take there.
void draw_targets(Canvas& canvas, const Scene& scene, const Placement& place,
                  const Palette& palette);

}  // namespace pacman::gui
