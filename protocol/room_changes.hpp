#pragma once

// A room of a hundred is 10 kB, so its members are sent only who has changed.

#include "protocol/messages.hpp"

namespace pacman::protocol {

RoomInfo change_between(const RoomInfo& before, const RoomInfo& after);
// Gives `after` again, but with its people in the order in which they were first told of. A
// RoomInfo that is no change is given back as it is.
RoomInfo with_change(const RoomInfo& before, RoomInfo change);

}  // namespace pacman::protocol
