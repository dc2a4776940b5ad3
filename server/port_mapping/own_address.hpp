#pragma once

// Which of this machine's addresses to give to friends.

#include <optional>
#include <vector>

#include "os/network_interfaces.hpp"
#include "protocol/address.hpp"

namespace pacman::server {

// The one on the network that others most likely share. Nothing if the machine is on none.
std::optional<protocol::Ip> address_for_friends(const std::vector<os::InterfaceAddress>& own);

}  // namespace pacman::server
