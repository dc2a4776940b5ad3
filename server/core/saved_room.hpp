#pragma once

// A room as the bytes that a RoomStore keeps. Each part of a room fills in its own fields.

#include <optional>
#include <string>
#include <vector>

#include "protocol/address.hpp"
#include "saved_room_generated.h"

namespace pacman::server {

using SavedRoom = wire::SavedRoomT;
using SavedPerson = wire::SavedPersonT;
using SavedMatch = wire::SavedMatchT;

std::vector<std::uint8_t> encode(const SavedRoom& room);
// Takes any bytes. Names and numbers in what it gives are within their bounds.
std::optional<SavedRoom> decode_saved_room(protocol::Bytes bytes);

inline std::string saved_address(const std::optional<protocol::Ip>& ip) {
  return ip ? to_string(*ip) : "";
}

}  // namespace pacman::server
