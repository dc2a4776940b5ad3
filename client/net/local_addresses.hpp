#pragma once

// Which of this machine's addresses to give to friends, and where to look for theirs.

#include <optional>
#include <vector>

#include "os/network_interfaces.hpp"
#include "protocol/address.hpp"

namespace pacman::client {

// The one on the network that others most likely share. Nothing if the machine is on none.
std::optional<protocol::Ip> address_for_friends(const std::vector<os::InterfaceAddress>& own);

// Each well-known port of each local IPv4 network's broadcast address, and of this machine.
std::vector<protocol::Address> lan_search_addresses(const std::vector<os::InterfaceAddress>& own);

}  // namespace pacman::client
