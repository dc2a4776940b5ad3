#pragma once

// The published routes of common/patterns.

#include <span>
#include <string_view>

#include "client/gui/watch/pacer.hpp"

namespace pacman::gui {

struct Pattern {
  int level = 1;
  std::string_view script;
};

std::span<const Pattern> published_patterns();
// A recording of it, up to its last dot.
Pacer play_out(const Pattern& pattern);

}  // namespace pacman::gui
