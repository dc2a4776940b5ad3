#pragma once

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/placement.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

// Marks on the window's own actors, and over each player what they say, or their name between
// lives. Dots and actors are drawn after these.
void draw_name_tags(Canvas& canvas, const Scene& scene, const Placement& place,
                    const Palette& palette);

struct Banner {
  Sentence headline;
  Colour colour;
  Sentence detail;
};

Sentence how_to_steer(const Scene& scene);
// What the game has to say just now: "READY!", who took the round. The headline may be empty.
Banner banner_for(const Scene& scene, const Palette& palette);
void draw_banner(Canvas& canvas, const Banner& banner, const Maze& maze, const Placement& place,
                 float width_at_most);

}  // namespace pacman::gui
