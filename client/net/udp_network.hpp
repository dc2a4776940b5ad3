#pragma once

#include <chrono>

#include "client/core/network.hpp"

namespace pacman::client {

// The real network and clock. Each transport is a UDP socket for both IP versions that is tied to
// no peer or local address, so it carries on when this machine moves to another network.
class UdpNetwork : public Network {
 public:
  protocol::Time now() const override { return std::chrono::steady_clock::now(); }
  // A name is looked up on a thread that nobody has to wait for.
  std::unique_ptr<Transport> connect(const protocol::HostAndPort& server) override;
  std::unique_ptr<Transport> open_lan() override;
};

}  // namespace pacman::client
