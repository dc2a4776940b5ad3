#pragma once

// Short scenes between levels, where the cabinet has its own.

#include <optional>

#include "client/gui/art/palette.hpp"
#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

inline constexpr double intermission_seconds = 7;

// Which is played once that level is cleared, if any.
std::optional<int> intermission_after(int level);
Sentence title_of_intermission(int number);
void draw_intermission(Canvas& canvas, int number, double seconds, const Palette& palette);

}  // namespace pacman::gui
