#pragma once

#include <string>
#include <string_view>

namespace pacman::web {

// Our name for the place of the key that a browser calls `code`. Empty if we have none.
std::string place_of_code(std::string_view code);

}  // namespace pacman::web
