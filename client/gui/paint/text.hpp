#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "client/gui/paint/canvas.hpp"
#include "client/gui/paint/pixel_font.hpp"

namespace pacman::gui {

enum class Align { left, centre, right };

struct TextStyle {
  Shade shade = rgb(0xffffff);
  Face face = Face::text;
  Align align = Align::left;
  // Window pixels to a font pixel, rounded down so that it stays crisp. 0: the canvas's unit.
  float scale = 0;
  // A longer line is set smaller, while that can be read, and then cut short with an ellipsis.
  float max_width = std::numeric_limits<float>::max();
};

// Draws one line, with the top of its capitals at `at.y`, and returns its width. A line that the
// pixel font cannot spell is set in the system's font instead.
float draw_text(Canvas& canvas, const Sentence& text, Vec at, const TextStyle& style = {});
float text_width(Canvas& canvas, const Sentence& text, const TextStyle& style = {});

inline constexpr int any_number_of_lines = std::numeric_limits<int>::max();
// Breaks a paragraph into lines no wider than `style.max_width`: at spaces where it can. If
// they are more than `most`, the last ends in an ellipsis. The first is `indent` pixels shorter.
std::vector<std::string> wrap_text(Canvas& canvas, const Sentence& text, const TextStyle& style,
                                   int most = any_number_of_lines, float indent = 0);
// One under another, 10 units apart.
void draw_lines(Canvas& canvas, const std::vector<std::string>& lines, Vec at,
                const TextStyle& style);

// For somebody's words inside a sentence: keeps a closing "!" with words that run leftwards.
std::string in_own_direction(const std::string& utf8);

// Where each grapheme ends: a letter with its marks, a flag, or emoji joined into one.
std::vector<std::size_t> grapheme_ends(std::string_view utf8);
std::size_t character_count(std::string_view utf8);

}  // namespace pacman::gui
