#pragma once

// A winner's celebration, for the results. Its tune is Effect::fanfare. `seconds` count from its
// start.

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

inline constexpr double celebration_seconds = 6;

// Confetti that falls through `area`, most of it in the winner's colour. With reduced flashing it
// is sparse and does not flutter.
void draw_celebration(Canvas& canvas, Rect area, Colour winner, double seconds, const Look& look);

// A Pac-Man in a crown, about 16 by 24 times `scale`, who hops for as long as the confetti falls.
void draw_champion(Canvas& canvas, Vec centre, float scale, Colour colour, double seconds);

}  // namespace pacman::gui
