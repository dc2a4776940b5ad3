#pragma once

// Hands a room's snapshots to its members' connections.

#include "protocol/time.hpp"

namespace pacman::server {

class Room;

// Ticks the room, and sends to each member whatever it is then due.
void tick_and_send(Room& room, protocol::Time now);
// Between ticks: passes on the turns that have just arrived.
void relay_turns(Room& room, protocol::Time now);

}  // namespace pacman::server
