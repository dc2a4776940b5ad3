#include "os/network_interfaces.hpp"

#include <ws2tcpip.h>

#include <iphlpapi.h>

#include <algorithm>
#include <bit>
#include <string_view>

namespace pacman::os {
namespace {

InterfaceKind kind_of(const IP_ADAPTER_ADDRESSES& adapter) {
  // Most of these say that they are Ethernet cards.
  constexpr std::array bridge_names{L"Hyper-V", L"VirtualBox", L"VMware"};
  constexpr std::array tunnel_names{L"VPN", L"TAP-", L"Hamachi", L"ZeroTier"};
  const std::wstring_view description = adapter.Description;
  const auto described_as = [&](const auto& names) {
    return std::ranges::any_of(
        names, [&](const wchar_t* name) { return description.find(name) != description.npos; });
  };
  if (described_as(bridge_names)) return InterfaceKind::bridge;
  if (adapter.IfType == IF_TYPE_TUNNEL || adapter.IfType == IF_TYPE_PPP ||
      adapter.IfType == IF_TYPE_PROP_VIRTUAL || described_as(tunnel_names)) {
    return InterfaceKind::tunnel;
  }
  return InterfaceKind::ordinary;
}

std::optional<InterfaceAddress> address_in(const IP_ADAPTER_UNICAST_ADDRESS& entry) {
  const auto& address = *reinterpret_cast<const SOCKADDR_INET*>(entry.Address.lpSockaddr);
  if (address.si_family == AF_INET6) {
    if (address.Ipv6.sin6_scope_id != 0) return std::nullopt;
    return InterfaceAddress{std::bit_cast<Ipv6Bytes>(address.Ipv6.sin6_addr)};
  }
  const auto ip = std::bit_cast<Ipv4Bytes>(address.Ipv4.sin_addr);
  if (entry.OnLinkPrefixLength >= 31) return InterfaceAddress{ip};
  const ULONG host_bits = htonl(0xFFFF'FFFFUL >> entry.OnLinkPrefixLength);
  return InterfaceAddress{ip, std::bit_cast<Ipv4Bytes>(std::bit_cast<ULONG>(ip) | host_bits)};
}

// The first is the head of a list, and the rest is room for what it points to. Empty on failure.
std::vector<IP_ADAPTER_ADDRESSES> read_adapters() {
  constexpr ULONG wanted = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST |
                           GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> memory;
  ULONG bytes = 16384;
  ULONG result = ERROR_BUFFER_OVERFLOW;
  while (result == ERROR_BUFFER_OVERFLOW) {
    memory.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    result = GetAdaptersAddresses(AF_UNSPEC, wanted, nullptr, memory.data(), &bytes);
  }
  if (result != NO_ERROR) memory.clear();
  return memory;
}

}  // namespace

std::vector<InterfaceAddress> interface_addresses() {
  const std::vector<IP_ADAPTER_ADDRESSES> adapters = read_adapters();
  if (adapters.empty()) return {};
  std::vector<InterfaceAddress> addresses;
  for (const auto* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
      continue;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      std::optional<InterfaceAddress> address = address_in(*entry);
      if (!address) continue;
      address->kind = kind_of(*adapter);
      if (adapter->FirstGatewayAddress != nullptr)
        address->default_route_metric = adapter->Ipv4Metric;
      addresses.push_back(*address);
    }
  }
  return addresses;
}

}  // namespace pacman::os
