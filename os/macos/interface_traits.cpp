#include "os/posix/interface_traits.hpp"

#include <SystemConfiguration/SystemConfiguration.h>
#include <net/if.h>

#include <array>
#include <memory>
#include <string_view>

namespace pacman::os {

InterfaceKind kind_of(const ifaddrs& entry) {
  const std::string_view name = entry.ifa_name;
  if (name.starts_with("bridge") || name.starts_with("vmnet") || name.starts_with("vboxnet")) {
    return InterfaceKind::bridge;
  }
  if ((entry.ifa_flags & IFF_POINTOPOINT) != 0) return InterfaceKind::tunnel;
  return InterfaceKind::ordinary;
}

// Routes have no costs here: one interface is the primary one.
std::map<std::string, std::uint32_t> default_route_metrics() {
  const std::unique_ptr<const void, decltype(&CFRelease)> state(
      SCDynamicStoreCopyValue(nullptr, CFSTR("State:/Network/Global/IPv4")), CFRelease);
  if (!state) return {};
  const auto primary = static_cast<CFStringRef>(CFDictionaryGetValue(
      static_cast<CFDictionaryRef>(state.get()), kSCDynamicStorePropNetPrimaryInterface));
  std::array<char, IFNAMSIZ> name{};
  if (primary == nullptr ||
      !CFStringGetCString(primary, name.data(), IFNAMSIZ, kCFStringEncodingUTF8)) {
    return {};
  }
  return {{name.data(), 0}};
}

}  // namespace pacman::os
