#pragma once

// Replays that are never deleted to make room: each is a copy on the shelf. Each function throws
// std::runtime_error.

#include <string>
#include <string_view>
#include <vector>

#include "client/gui/platform/player_storage.hpp"

namespace pacman::gui {

// Keys on the shelf, the newest game first.
std::vector<std::string> pinned_replays(Shelf& shelf);
// Where that file is, or would be, pinned.
std::string key_for_pin(std::string_view file);

}  // namespace pacman::gui
