#pragma once

// Editing one line of text at a caret. The caret moves by whole characters as a reader sees them
// (grapheme clusters), so it never parts a letter from its accent or breaks up an emoji.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "client/gui/input/input.hpp"

namespace pacman::gui {

struct TextField {
  // True of input that is the field's, and must do nothing else: W types, and does not move up.
  static bool takes(const Input& input);
  void edit(const Input& input);

  std::string text;
  std::size_t caret = 0;    // In bytes.
  std::size_t longest = 0;  // In code points, as the protocol counts.
};

// Where a caret can stand, in bytes: from 0 to the text's size.
std::vector<std::size_t> caret_stops(std::string_view utf8);

}  // namespace pacman::gui
