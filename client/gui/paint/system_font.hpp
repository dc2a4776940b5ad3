#pragma once

#include <string_view>

#include "client/gui/paint/picture.hpp"

namespace pacman::gui {

// Sets one line of any script in white, in whichever installed fonts cover it, `size` pixels to
// the em. The picture is 1.5 em tall, with its baseline 1.1 em down.
Picture set_in_system_font(std::string_view utf8, int size);

// That picture's width. Recent answers are remembered, as fitting a line tries many lengths.
int width_in_system_font(std::string_view utf8, int size);

inline constexpr float system_font_ascent = 1.1F;

}  // namespace pacman::gui
