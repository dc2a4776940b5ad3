#pragma once

// One line of any script, shaped and drawn by the system in a sans-serif face. `size` is in pixels
// to the em.

#include <cstdint>
#include <string_view>
#include <vector>

namespace pacman::os {

// Bold matches the pixel font, but below this it fills in the gaps between close strokes.
inline constexpr int least_bold_size = 24;

// In pixels.
int measure_text(std::string_view utf8, int size);

struct TextBox {
  int width = 0;
  int height = 0;
  int baseline = 0;  // From the top.
};

struct TextPixel {
  // How much of it a letter covers.
  std::uint8_t letter = 0;
  // What an emoji paints on it, premultiplied by alpha.
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;
};

// The box's pixels, row by row.
std::vector<TextPixel> render_text(std::string_view utf8, int size, TextBox box);

}  // namespace pacman::os
