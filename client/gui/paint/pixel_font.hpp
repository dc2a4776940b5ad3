#pragma once

// Spells text in the game's own letters. An accent is laid over its letter.

#include <optional>
#include <string_view>
#include <vector>

#include "client/gui/paint/geometry.hpp"
#include "client/gui/paint/picture.hpp"

namespace pacman::gui {

enum class Face { text, display, tiny };

// In the font's pixels, from the top left of the capitals.
struct Spelling {
  struct Stamp {
    Rect source;  // In `font_sheet`.
    Vec at;
  };
  std::vector<Stamp> stamps;
  float width = 0;
};

// Nothing if that face lacks a letter.
std::optional<Spelling> spell(std::string_view utf8, Face face);
const Picture& font_sheet();

// Takes the first code point off `utf8`, or else one byte that begins none, and then gives -1.
int take_code_point(std::string_view& utf8);

}  // namespace pacman::gui
