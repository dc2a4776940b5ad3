#pragma once

// A home router, whichever protocol it speaks. Each call waits for its answer, at worst for a few
// seconds.

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "protocol/address.hpp"

namespace pacman::server {

// What arrives at the router's `outside` port goes on to this machine's `inside` port.
struct Mapping {
  enum class Protocol : std::uint8_t { udp, tcp };

  Protocol protocol = Protocol::udp;
  std::uint16_t inside = 0;
  std::uint16_t outside = 0;
  std::chrono::seconds lease{};  // To UPnP, 0 is for ever.
};

class Router {
 public:
  enum class Answer : std::uint8_t { granted, port_taken, refused, only_permanent, none };

  virtual ~Router() = default;

  // Its own address on the internet's side, which is 0.0.0.0 if it has none that it would name.
  // Nothing if it does not answer.
  virtual std::optional<protocol::Ip> outside_ip() = 0;
  // Makes the mapping, or renews it. The router may grant another outside port or lease, and
  // `mapping` then has those.
  virtual Answer add(Mapping& mapping) = 0;
  virtual void remove(const Mapping& mapping) = 0;
};

// Null if there is none.
using RouterSearch = std::function<std::unique_ptr<Router>()>;

std::unique_ptr<Router> find_nat_pmp_router();
std::unique_ptr<Router> find_upnp_router();

// NAT-PMP comes first, because it takes no time to find out that a router lacks it.
inline std::vector<RouterSearch> usual_searches() {
  return {find_nat_pmp_router, find_upnp_router};
}

}  // namespace pacman::server
