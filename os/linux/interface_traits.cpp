#include "os/posix/interface_traits.hpp"

#include <linux/ethtool.h>
#include <linux/sockios.h>
#include <net/if.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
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

}  // namespace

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

// The table lists each destination's routes from the cheapest.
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

}  // namespace pacman::os
