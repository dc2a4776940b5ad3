#pragma once

// Where a window is, and with whom: all that it takes to go back there after a crash. It holds no
// password.

#include <optional>
#include <string>
#include <vector>

#include "protocol/link.hpp"

namespace pacman::gui {

struct Visit {
  protocol::Link link;
  std::vector<std::string> names;  // One for each person at the window.
  bool operator==(const Visit&) const = default;
};

std::string to_string(const Visit& visit);
// Nothing for any other text.
std::optional<Visit> parse_visit(const std::string& text);

}  // namespace pacman::gui
