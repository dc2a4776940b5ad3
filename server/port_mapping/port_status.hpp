#pragma once

// How the attempt to open a server's ports stands, and what to tell the host when it fails.

#include <cstdint>
#include <optional>

#include <pacman/sentence.hpp>

#include "protocol/link.hpp"

namespace pacman::server {

struct Ports {
  std::uint16_t udp = 0;
  std::optional<std::uint16_t> web;  // TCP.
  bool operator==(const Ports&) const = default;
};

// From the one that explains least to the one that explains most.
enum class PortTrouble : std::uint8_t {
  no_router,
  unanswered,  // It gave its address, and then said nothing. Some routers refuse that way.
  no_outside_address,
  refused,
  only_permanent,
  second_router,
  shared_address,
};

// With neither a link nor a trouble, nothing has been asked for or the answer is still to come.
struct PortStatus {
  bool asking = false;
  std::optional<protocol::Link> link;  // From the internet. It names no room and no key.
  std::optional<PortTrouble> trouble;
  bool operator==(const PortStatus&) const = default;
};

// What went wrong and what to do instead, for a server with these ports.
Sentence advice_for(PortTrouble trouble, const Ports& ports);

}  // namespace pacman::server
