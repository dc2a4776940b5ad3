#pragma once

#include <string>
#include <vector>

#include "protocol/crypto.hpp"
#include "server/core/room_store.hpp"

namespace pacman::client {

// The names of those who were at the host's own window when these rooms were stored. Empty if there
// is nothing to go on with, which for a lone game takes a running match.
std::vector<std::string> saved_players(const std::vector<server::RoomStore::Entry>& rooms,
                                       bool alone);

// Whether the server, which has that key, had a password when its host's room was stored.
bool had_password(const std::vector<server::RoomStore::Entry>& rooms,
                  const protocol::Key& key_seed);

}  // namespace pacman::client
