#pragma once

#include <string>
#include <vector>

#include "server/core/room_store.hpp"

namespace pacman::client {

// The names of those who were at the host's own window when these rooms were stored. Empty if there
// is nothing to go on with, which for a lone game takes a running match.
std::vector<std::string> saved_players(const std::vector<server::RoomStore::Entry>& rooms,
                                       bool alone);

}  // namespace pacman::client
