#pragma once

// A card for each player: their name, their score, and how they stand.

#include <vector>

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/layout.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

// The seats that get a card: none for somebody playing alone.
std::vector<int> carded_seats(const GameState& state);

void draw_cards(Canvas& canvas, const Scene& scene, const GameLayout& layout,
                const Palette& palette);

// The Pac-Man or the ghost that a seat plays, in its colour.
void draw_seat_icon(Canvas& canvas, const Scene& scene, int seat, Vec at, float scale,
                    const Palette& palette);

}  // namespace pacman::gui
