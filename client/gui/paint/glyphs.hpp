#pragma once

#include <span>
#include <string_view>

namespace pacman::gui {

// A glyph is a picture: rows of '#' and '.', from the top, with a space between rows.
struct GlyphArt {
  char32_t code;
  std::string_view rows;
};

// Capitals are this tall, and descenders go two rows further.
inline constexpr int cap_height = 7;
inline constexpr int glyph_height = 9;

// Proportional, for sentences and menus: Latin, Cyrillic and a few signs.
std::span<const GlyphArt> text_glyphs();
// Heavy capitals and digits, for scores and headings.
std::span<const GlyphArt> display_glyphs();
// Two rows high, for any letter. These two hang below it.
std::span<const GlyphArt> accent_glyphs();
inline constexpr char32_t cedilla = 0x327;
inline constexpr char32_t ogonek = 0x328;
// Three by five digits, for the points that pop up in the maze.
std::span<const GlyphArt> tiny_glyphs();

}  // namespace pacman::gui
