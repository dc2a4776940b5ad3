#pragma once

#include <string_view>

#include "client/gui/paint/picture.hpp"

namespace pacman::gui {

// Sets the text that the pixel font cannot spell, in the fonts that a platform has. `size` is in
// pixels to the em.
class Typesetter {
 public:
  // In ems: a picture's height, and how far down its baseline is. There is room for stacked marks.
  static constexpr float height = 2;
  static constexpr float ascent = 1.35F;

  virtual ~Typesetter() = default;

  // One line of any script, in white, to be tinted.
  virtual Picture set(std::string_view utf8, int size) = 0;
  // What `set` leaves out as it has colours of its own, to go in the same place. It may be empty.
  virtual Picture set_emoji(std::string_view /*utf8*/, int /*size*/) { return {0, 0}; }
  // The line's width. It is asked often, as fitting a line tries many lengths.
  virtual int width(std::string_view utf8, int size) = 0;
};

}  // namespace pacman::gui
