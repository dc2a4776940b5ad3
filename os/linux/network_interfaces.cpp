#include "os/network_interfaces.hpp"

#include <ifaddrs.h>
#include <linux/ethtool.h>
#include <linux/sockios.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <fstream>
#include <map>
#include <memory>
#include <sstream>
#include <string_view>

namespace pacman::os {
namespace {

std::string driver_of(std::string_view name) {
  ethtool_drvinfo driver{.cmd = ETHTOOL_GDRVINFO};
  ifreq request{};
  name.copy(request.ifr_name, IFNAMSIZ - 1);
  request.ifr_data = reinterpret_cast<char*>(&driver);
  const int handle = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  ioctl(handle, SIOCETHTOOL, &request);
  close(handle);
  return driver.driver;
}

InterfaceKind kind_of(const ifaddrs& entry) {
  // Some of these have a driver of their own, or look like any other network card.
  constexpr std::array bridge_names{"docker", "br-",  "podman", "cni",     "flannel", "lxc",
                                    "lxd",    "veth", "virbr",  "vboxnet", "vmnet"};
  constexpr std::array tunnel_names{"tun", "tap", "wg", "tailscale", "zt", "ham", "vpn"};
  const std::string_view name = entry.ifa_name;
  const auto named_like = [&](const auto& prefixes) {
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [&](const char* prefix) { return name.starts_with(prefix); });
  };
  const std::string driver = driver_of(name);
  if (driver == "bridge" || named_like(bridge_names)) return InterfaceKind::bridge;
  if (driver == "tun" || (entry.ifa_flags & IFF_POINTOPOINT) != 0 || named_like(tunnel_names))
    return InterfaceKind::tunnel;
  return InterfaceKind::ordinary;
}

// By interface name. The table lists each destination's routes from the cheapest.
std::map<std::string, std::uint32_t> default_route_metrics() {
  std::map<std::string, std::uint32_t> metrics;
  std::ifstream table("/proc/net/route");
  for (std::string line; std::getline(table, line);) {
    std::string name;
    std::string unused;
    std::string mask;
    std::uint32_t metric = 0;
    std::istringstream(line) >> name >> unused >> unused >> unused >> unused >> unused >> metric >>
        mask;
    if (mask == "00000000") metrics.try_emplace(name, metric);
  }
  return metrics;
}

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
