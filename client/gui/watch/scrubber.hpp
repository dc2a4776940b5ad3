// A replay's timeline: a row of dots that he eats as it plays, with a mark for each highlight.
#pragma once

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/playback.hpp"
#include "client/gui/watch/highlights.hpp"

namespace pacman::gui {

// The line runs from one side of `area` to the other.
void draw_scrubber(Canvas& canvas, Rect area, const Playback& playback,
                   const std::vector<Highlight>& highlights);

}  // namespace pacman::gui
