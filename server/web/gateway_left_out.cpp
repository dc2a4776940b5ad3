// Takes the place of gateway.cpp in a build without PACMAN_GATEWAY.

#include <stdexcept>

#include "server/web/gateway.hpp"

namespace pacman::server {

bool has_gateway() { return false; }

Gateway& open_gateway(Host& /*host*/, const GatewayOptions& /*options*/) {
  throw std::runtime_error(
      "this program was built without the web gateway: run scripts/web, or configure with "
      "-DPACMAN_GATEWAY=ON");
}

}  // namespace pacman::server
