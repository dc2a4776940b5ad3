#pragma once

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/cards.hpp"
#include "client/gui/view/layout.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

// Scores, lives, fruit and the players' cards.
void draw_hud(Canvas& canvas, const Scene& scene, const GameLayout& layout, const Palette& palette);

// A small Pac-Man in the seat's colour, or the ghost that it plays.
void draw_seat_icon(Canvas& canvas, const GameState& state, int seat, Vec at, float scale,
                    const Palette& palette);

}  // namespace pacman::gui
