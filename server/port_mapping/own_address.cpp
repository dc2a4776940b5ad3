#include "server/port_mapping/own_address.hpp"

#include <algorithm>
#include <tuple>

namespace pacman::server {
namespace {

using os::InterfaceAddress;
using os::InterfaceKind;
using protocol::Ip;

// From the best to the worst.
enum class Network : std::uint8_t { router, side_network, self_assigned, tunnel, this_machine };

Network network_of(const InterfaceAddress& address) {
  if (address.kind == InterfaceKind::tunnel) return Network::tunnel;
  // A bridge with a route to the internet has the real network card in it.
  if (address.kind == InterfaceKind::bridge && !address.default_route_metric)
    return Network::this_machine;
  const Ip ip = Ip::from(address.ip);
  if (ip.is_v4() && ip.v4()[0] == 169 && ip.v4()[1] == 254) return Network::self_assigned;
  return address.default_route_metric ? Network::router : Network::side_network;
}

}  // namespace

std::optional<Ip> address_for_friends(const std::vector<InterfaceAddress>& own) {
  const auto rank = [](const InterfaceAddress& address) {
    return std::tuple(network_of(address), !Ip::from(address.ip).is_v4(),
                      address.default_route_metric);
  };
  const auto best =
      std::min_element(own.begin(), own.end(),
                       [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
  if (best == own.end()) return std::nullopt;
  return Ip::from(best->ip);
}

}  // namespace pacman::server
