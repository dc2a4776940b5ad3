#pragma once

// This machine's addresses on its networks, and what sort of network each is.

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "os/ip_text.hpp"

namespace pacman::os {

enum class InterfaceKind : std::uint8_t {
  ordinary,  // Such as Ethernet or Wi-Fi.
  bridge,    // A switch inside this machine, most often for containers or virtual machines.
  tunnel,    // A VPN, or another link to one peer.
};

struct InterfaceAddress {
  std::variant<Ipv4Bytes, Ipv6Bytes> ip;
  std::optional<Ipv4Bytes> broadcast;
  InterfaceKind kind = InterfaceKind::ordinary;
  // The cost of its route to the internet, if it has one. The system uses the lowest.
  std::optional<std::uint32_t> default_route_metric;
};

// Those of every interface that is running, but for loopback and link-local IPv6 ones.
std::vector<InterfaceAddress> interface_addresses();

}  // namespace pacman::os
