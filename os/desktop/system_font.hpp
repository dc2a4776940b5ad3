#pragma once

// One line of any script, shaped and drawn by the system in a bold sans-serif face. `size` is in
// pixels to the em.

#include <cstdint>
#include <string_view>
#include <vector>

namespace pacman::os {

// In pixels.
int measure_text(std::string_view utf8, int size);

struct TextBox {
  int width = 0;
  int height = 0;
  int baseline = 0;  // From the top.
};
// How much of each of the box's pixels is covered, from 0 to 255, row by row.
std::vector<std::uint8_t> render_text(std::string_view utf8, int size, TextBox box);

}  // namespace pacman::os
