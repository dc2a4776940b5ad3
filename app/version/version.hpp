#pragma once

#include <string_view>

namespace pacman::app {

std::string_view version();

}  // namespace pacman::app
