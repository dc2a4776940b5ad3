#include "client/gui/touch/cross_pad.hpp"

#include <array>

#include "client/gui/art/palette.hpp"

namespace pacman::gui {

Rect place_of_cross_pad(Vec window, float finger_size, bool on_the_left) {
  const float side = 3.3F * finger_size;
  const float margin = finger_size / 3;
  return {on_the_left ? margin : window.x - margin - side, window.y - side - finger_size - margin,
          side, side};
}

void draw_cross_pad(Canvas& canvas, Rect area, const std::vector<Controls::Held>& held) {
  const float arm = area.width / 3;
  Vec way{0, -1};
  for (const Command command : {Command::up, Command::right, Command::down, Command::left}) {
    const bool is_lit = !held.empty() && held.back().way == command;
    const Vec centre = area.centre() + way * arm;
    canvas.rounded_rectangle(Rect{centre.x, centre.y, 0, 0}.inset(-arm / 2), arm / 5,
                             faded(is_lit ? ink::accent : ink::edge, 0.4F));
    const std::array arrow{centre + way * (arm / 4), centre + (clockwise(way) - way) * (arm / 5),
                           centre - (clockwise(way) + way) * (arm / 5)};
    canvas.fill(arrow, centre, faded(ink::text, 0.8F));
    way = clockwise(way);
  }
}

}  // namespace pacman::gui
