// Chooses among the listed rooms, for the front door and for those who leave the choice to us.
#pragma once

#include "server/core/room_table.hpp"

namespace pacman::server {

protocol::RoomList list_rooms(RoomTable& rooms);

// The same request, for the room that its `pick` leads to. Nothing if there is none.
std::optional<protocol::Join> pick_room(RoomTable& rooms, const Client& client,
                                        protocol::Join join);

}  // namespace pacman::server
