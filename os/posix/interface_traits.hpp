#pragma once

// What getifaddrs does not tell of an interface, and each system tells in its own way.

#include <ifaddrs.h>

#include <cstdint>
#include <map>
#include <string>

#include "os/network_interfaces.hpp"

namespace pacman::os {

InterfaceKind kind_of(const ifaddrs& entry);

// By interface name.
std::map<std::string, std::uint32_t> default_route_metrics();

}  // namespace pacman::os
