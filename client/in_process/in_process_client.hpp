#pragma once

#include <vector>

#include "client/core/network.hpp"
#include "protocol/address.hpp"

namespace pacman::server {
class InProcessTransport;
}

namespace pacman::client {

// A client's end of the queues to a server in the same process, which must outlive it.
class InProcessClientEnd : public Transport {
 public:
  explicit InProcessClientEnd(server::InProcessTransport& queues);
  ~InProcessClientEnd() override;

  const std::vector<protocol::Address>* addresses() override { return &addresses_; }
  void send(const protocol::Address& to, protocol::Bytes datagram) override;
  void drain(const Receiver& receive) override;

 private:
  server::InProcessTransport& queues_;
  std::uint16_t port_;
  std::vector<protocol::Address> addresses_;
};

}  // namespace pacman::client
