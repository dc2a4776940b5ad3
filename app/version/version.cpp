#include "app/version/version.hpp"

namespace pacman::app {

std::string_view version() { return PACMAN_VERSION; }

}  // namespace pacman::app
