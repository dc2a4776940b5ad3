#pragma once

#include "client/gui/art/palette.hpp"
#include "client/gui/menu/menu.hpp"
#include "client/gui/paint/canvas.hpp"

#include <map>

namespace pacman::gui {

// What stands above a menu's rows.
struct Page {
  Sentence title;
  // Wrapped to fit.
  Sentence text;
  // Room, in units, that the screen fills itself.
  float header_height = 0;
  Colour title_colour = ink::accent;
  // In units.
  float width = 236;
  // More room for the header, which it gets as far as the rows leave any.
  float header_spare = 0;
  // A second room of the screen's own: left of the rows in a wide window, and else above the
  // header.
  Vec side;
};

// Where the screen is to draw. In a small window they are smaller than it asked.
struct PagePlaces {
  Rect header;
  Rect side;
};

// Draws a page and its menu in a frame, and scrolls the rows if they do not all fit.
class Panel {
 public:
  // Centres it in `area`, and tells the menu where its rows went. No row is lower than a finger.
  PagePlaces draw(Canvas& canvas, Rect area, const Page& page, Menu& menu, double now,
                  float finger_size = 0);
  // The height of an area that shows all the rows, on a page with nothing else.
  static float height_for(const Canvas& canvas, const Menu& menu, float finger_size);
  void scroll(int rows) { first_row_ += rows; }

 private:
  void scroll_to_focus(const Menu& menu, int visible);
  void draw_rows(Canvas& canvas, Rect area, int visible, Menu& menu, double now);

  int lines_for(Canvas& canvas, const Sentence& help, float width);

  std::map<std::pair<std::string, float>, int> line_counts_;
  int first_row_ = 0;
  // The caret's blink starts anew when it moves, so that it is seen to move.
  std::size_t caret_ = 0;
  double caret_moved_ = 0;
};

}  // namespace pacman::gui
