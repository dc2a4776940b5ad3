#pragma once

// Where a window is, and with whom: all that it takes to go back there after a crash. It holds no
// password.

#include <optional>
#include <string>
#include <vector>

#include "protocol/link.hpp"

namespace pacman::gui {

struct Bookmark {
  protocol::Link link;
  std::vector<std::string> names;  // One for each person at the window.
  bool operator==(const Bookmark&) const = default;
};

std::string to_string(const Bookmark& bookmark);
// Nothing for any other text.
std::optional<Bookmark> parse_bookmark(const std::string& text);

}  // namespace pacman::gui
