#pragma once

// Lets browsers into a Host. One TCP port serves the page and carries sealed datagrams over
// WebSockets, and the host's own UDP port carries them over WebRTC data channels. The work is done
// on a thread of its own, so no browser can delay a tick. docs/gateway.md has the wire format.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "protocol/address.hpp"
#include "server/core/counters.hpp"
#include "server/web/limits.hpp"
#include "server/web/link_preview.hpp"
#include "server/web/proxies.hpp"

namespace pacman::server {

class Host;

struct GatewayOptions {
  std::optional<protocol::Ip> bind;  // If absent, every address.
  std::uint16_t port = 0;            // TCP. 0 takes any free one.
  std::filesystem::path page;        // The folder to serve.
  std::vector<IpRange> proxies;      // Whose X-Forwarded-For is believed.
  std::vector<std::string> origins;  // Others whose pages may connect.
  // Only our own page can read this from gateway.json, so it proves the page's origin where a proxy
  // has rewritten Host. It must outlast a restart, as the page does.
  std::string pass;
  LinkPreview preview{};
  bool data_channels = true;
  GatewayLimits limits;
};

// Any thread may call these.
class Gateway {
 public:
  virtual ~Gateway() = default;

  // Where it listens on TCP.
  virtual protocol::Address address() const = 0;
  // Where the host's UDP port is reached from outside, if a router or a container stands between.
  // Browsers that come later are offered it for their data channels, and its port for their links.
  virtual void set_public_address(std::optional<protocol::HostAndPort> udp) = 0;
  virtual GatewayCounters counters() const = 0;
};

// For GatewayOptions::pass.
inline std::string page_pass(const protocol::Key& key_seed) {
  return protocol::to_hex(protocol::authenticate(key_seed, protocol::bytes_of("page pass")));
}

// False in a build without PACMAN_GATEWAY.
bool has_gateway();

// The page that came with this program: in its build tree, its installation, or its own folder.
std::optional<std::filesystem::path> find_page();

// Call it after Host::listen_udp and before Host::run. The gateway lasts as long as the host.
// Throws std::runtime_error with one sentence: for a port in use, for a folder that holds no page,
// and in a build that has no gateway.
Gateway& open_gateway(Host& host, const GatewayOptions& options);

}  // namespace pacman::server
