#include "client/net/local_addresses.hpp"

#include <algorithm>
#include <tuple>

namespace pacman::client {
namespace {

using os::InterfaceAddress;
using os::InterfaceKind;
using protocol::Ip;

Ip ip_of(const InterfaceAddress& address) {
  const auto* v4 = std::get_if<os::Ipv4Bytes>(&address.ip);
  return v4 != nullptr ? Ip::from_v4(*v4) : Ip{std::get<os::Ipv6Bytes>(address.ip)};
}

// From the best to the worst.
enum class Reach : std::uint8_t { router, side_network, self_assigned, tunnel, this_machine };

Reach reach_of(const InterfaceAddress& address) {
  if (address.kind == InterfaceKind::tunnel) return Reach::tunnel;
  // A bridge with a route to the internet has the real network card in it.
  if (address.kind == InterfaceKind::bridge && !address.default_route_metric)
    return Reach::this_machine;
  const Ip ip = ip_of(address);
  if (ip.is_v4() && ip.v4()[0] == 169 && ip.v4()[1] == 254) return Reach::self_assigned;
  return address.default_route_metric ? Reach::router : Reach::side_network;
}

}  // namespace

std::optional<Ip> address_for_friends(const std::vector<InterfaceAddress>& own) {
  const auto rank = [](const InterfaceAddress& address) {
    return std::tuple(reach_of(address), !ip_of(address).is_v4(), address.default_route_metric);
  };
  const auto best =
      std::min_element(own.begin(), own.end(),
                       [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
  if (best == own.end()) return std::nullopt;
  return ip_of(*best);
}

std::vector<protocol::Address> lan_search_addresses(const std::vector<InterfaceAddress>& own) {
  std::vector<Ip> ips;
  for (const InterfaceAddress& address : own) {
    if (address.broadcast) ips.push_back(Ip::from_v4(*address.broadcast));
  }
  // A server here that is bound to one address hears neither a broadcast nor loopback.
  for (const InterfaceAddress& address : own) ips.push_back(ip_of(address));
  ips.push_back(Ip::from_v4({127, 0, 0, 1}));

  std::vector<protocol::Address> addresses;
  for (const Ip& ip : ips) {
    for (int offset = 0; offset < protocol::discovery_ports; ++offset)
      addresses.push_back({ip, static_cast<std::uint16_t>(protocol::default_port + offset)});
  }
  return addresses;
}

}  // namespace pacman::client
