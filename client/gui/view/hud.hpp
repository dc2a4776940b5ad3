#pragma once

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/layout.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

// Scores, lives, fruit and the players' cards.
void draw_hud(Canvas& canvas, const Scene& scene, const GameLayout& layout, const Palette& palette);

}  // namespace pacman::gui
