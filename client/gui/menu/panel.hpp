#pragma once

#include <string>

#include "client/gui/art/palette.hpp"
#include "client/gui/menu/menu.hpp"
#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

// What stands above a menu's rows.
struct Page {
  std::string title;
  // Wrapped to fit.
  std::string text;
  // Room, in units, that the screen fills itself.
  float header_height = 0;
  Colour title_colour = ink::accent;
  // In units.
  float width = 236;
};

// Draws a page and its menu in a frame, and scrolls the rows if they do not all fit.
class Panel {
 public:
  // Centres it in `area`, tells the menu where its rows went, and returns the header's place.
  Rect draw(Canvas& canvas, Rect area, const Page& page, Menu& menu, double now);

 private:
  void scroll_to_focus(const Menu& menu, int visible);

  int first_row_ = 0;
  // The caret's blink starts anew when it moves, so that it is seen to move.
  std::size_t caret_ = 0;
  double caret_moved_ = 0;
};

}  // namespace pacman::gui
