#pragma once

// What the user has told their desktop.

#include <string>

namespace pacman::os {

// Tags such as "pt_BR.UTF-8", best first, with colons between.
std::string wished_languages();
bool wishes_less_motion();

}  // namespace pacman::os
