#pragma once

#include <string_view>

#include "client/gui/paint/picture.hpp"

namespace pacman::gui {

// Sets the text that the pixel font cannot spell, in the fonts that a platform has. `size` is in
// pixels to the em.
class Typesetter {
 public:
  // A picture is 1.5 em tall, with its baseline this far down.
  static constexpr float ascent = 1.1F;

  virtual ~Typesetter() = default;

  // One line of any script, in white.
  virtual Picture set(std::string_view utf8, int size) = 0;
  // That picture's width. It is asked often, as fitting a line tries many lengths.
  virtual int width(std::string_view utf8, int size) = 0;
};

}  // namespace pacman::gui
