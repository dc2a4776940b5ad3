#pragma once

// A winner's celebration, for the results. Its tune is Effect::fanfare. `seconds` count from its
// start.

#include <vector>

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

inline constexpr double celebration_seconds = 6;

// Confetti that falls through `area`, most of it in the winner's colour. With reduced flashing it
// is sparse and does not flutter.
void draw_celebration(Canvas& canvas, Rect area, Colour winner, double seconds, const Look& look);

// The first three of a field, on their steps. It fills `area`, which should be `podium_height`
// units.
struct Medallist {
  Sentence name;
  Colour colour;
};
inline constexpr float podium_height = 60;
void draw_podium(Canvas& canvas, Rect area, const std::vector<Medallist>& medallists,
                 double seconds);

// A Pac-Man in a crown, about 16 by 24 times `scale`, who hops for as long as the confetti falls.
void draw_champion(Canvas& canvas, Vec centre, float scale, Colour colour, double seconds);

}  // namespace pacman::gui
