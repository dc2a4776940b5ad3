#include "client/net/local_addresses.hpp"

namespace pacman::client {

using os::InterfaceAddress;
using protocol::Ip;

std::vector<protocol::Address> lan_search_addresses(const std::vector<InterfaceAddress>& own) {
  std::vector<Ip> ips;
  for (const InterfaceAddress& address : own) {
    if (address.broadcast) ips.push_back(Ip::from_v4(*address.broadcast));
  }
  // A server here that is bound to one address hears neither a broadcast nor loopback.
  for (const InterfaceAddress& address : own) ips.push_back(Ip::from(address.ip));
  ips.push_back(Ip::from_v4({127, 0, 0, 1}));

  std::vector<protocol::Address> addresses;
  for (const Ip& ip : ips) {
    for (int offset = 0; offset < protocol::discovery_ports; ++offset)
      addresses.push_back({ip, static_cast<std::uint16_t>(protocol::default_port + offset)});
  }
  return addresses;
}

}  // namespace pacman::client
