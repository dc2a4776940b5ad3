#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/address.hpp"
#include "protocol/reports.hpp"
#include "protocol/time.hpp"

namespace pacman::client {

struct FoundServer {
  protocol::HostAndPort address;  // As it was asked for, or as it answered a search.
  protocol::ServerStatus status;
  double ping_ms = 0;
  bool on_lan = false;  // Found by the search.
};

// Asks servers how they are, again and again, and never blocks outside `wait`.
class ServerFinder {
 public:
  ServerFinder();
  ~ServerFinder();

  void ask(const protocol::HostAndPort& server);
  // Also broadcasts on each local IPv4 network, and asks this machine.
  void search_lan();

  void update();
  void wait(protocol::Duration at_most);

  // Those that answered in the last few seconds, in the order of their first answers.
  const std::vector<FoundServer>& found() const;
  // A sentence, once a server is known to be out of reach: no such host, or another version.
  const std::optional<std::string>& problem() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

// This machine's addresses that others may reach, IPv4 first: what a host gives to friends.
std::vector<protocol::Ip> own_addresses();

}  // namespace pacman::client
