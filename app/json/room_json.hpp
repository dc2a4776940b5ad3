#pragma once

#include <nlohmann/json_fwd.hpp>

#include "protocol/messages.hpp"

namespace pacman::app {

// As `rooms` and `admin list` print it.
nlohmann::ordered_json json_of(const protocol::RoomSummary& room);

}  // namespace pacman::app
