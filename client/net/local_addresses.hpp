#pragma once

// Where to look for games on the local network.

#include <vector>

#include "os/network_interfaces.hpp"
#include "protocol/address.hpp"

namespace pacman::client {

// Each well-known port of each local IPv4 network's broadcast address, and of this machine.
std::vector<protocol::Address> lan_search_addresses(const std::vector<os::InterfaceAddress>& own);

}  // namespace pacman::client
