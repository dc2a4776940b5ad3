#pragma once

// The ways in which friends reach pacman-server beyond its UDP port: the gateway for browsers, the
// router's mappings, and the link that leads to them.

#include "server/net/host.hpp"
#include "server/ops/settings.hpp"
#include "server/port_mapping/port_opener.hpp"
#include "server/web/gateway.hpp"

namespace pacman::server {

class PublicAccess {
 public:
  // Opens the gateway, if the settings ask for one. Throws std::runtime_error with one sentence.
  PublicAccess(Host& host, const ServerSettings& settings);

  // Logs the ports and the link, and asks the router if the settings say so.
  void announce();
  // Agones has given both ports that one number on its node. The settings go before it.
  void follow_fleet(const protocol::HostAndPort& address);
  // From any thread. All are 0 if there is no gateway.
  GatewayCounters gateway_counters() const;

 private:
  Ports ports() const;
  void on_router_answer(const PortStatus& status);

  Host& host_;
  const AccessSettings& settings_;
  const std::string& invitation_;
  const protocol::Address udp_;
  const std::string fingerprint_;
  Gateway* gateway_ = nullptr;
  PortOpener opener_;
};

}  // namespace pacman::server
