#include "os/network_interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <bit>
#include <cstring>
#include <memory>

#include "os/posix/interface_traits.hpp"

namespace pacman::os {
namespace {

template <typename SocketAddress>
SocketAddress socket_address_at(const sockaddr* address) {
  SocketAddress copy{};
  std::memcpy(&copy, address, sizeof copy);
  return copy;
}

Ipv4Bytes ipv4_at(const sockaddr* address) {
  return std::bit_cast<Ipv4Bytes>(socket_address_at<sockaddr_in>(address).sin_addr);
}

std::optional<InterfaceAddress> address_in(const ifaddrs& entry) {
  if (entry.ifa_addr == nullptr || (entry.ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
    return std::nullopt;
  if (entry.ifa_addr->sa_family == AF_INET6) {
    const auto v6 = socket_address_at<sockaddr_in6>(entry.ifa_addr);
    if (v6.sin6_scope_id != 0) return std::nullopt;
    return InterfaceAddress{std::bit_cast<Ipv6Bytes>(v6.sin6_addr)};
  }
  if (entry.ifa_addr->sa_family != AF_INET) return std::nullopt;

  const Ipv4Bytes ip = ipv4_at(entry.ifa_addr);
  if ((entry.ifa_flags & IFF_BROADCAST) == 0) return InterfaceAddress{ip};
  // Worked out from the mask, because an interface need not have been told its own.
  Ipv4Bytes broadcast = ipv4_at(entry.ifa_netmask);
  for (std::size_t byte = 0; byte < ip.size(); ++byte)
    broadcast[byte] = static_cast<std::uint8_t>(ip[byte] | ~broadcast[byte]);
  return InterfaceAddress{ip, broadcast};
}

}  // namespace

std::vector<InterfaceAddress> interface_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
  const auto metrics = default_route_metrics();

  std::vector<InterfaceAddress> addresses;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    std::optional<InterfaceAddress> address = address_in(*entry);
    if (!address) continue;
    address->kind = kind_of(*entry);
    if (const auto route = metrics.find(entry->ifa_name); route != metrics.end())
      address->default_route_metric = route->second;
    addresses.push_back(*address);
  }
  return addresses;
}

}  // namespace pacman::os
