#pragma once

// All that a client needs from the outside world to reach servers. A platform supplies it.

#include <functional>
#include <memory>
#include <vector>

#include "protocol/address.hpp"
#include "protocol/crypto.hpp"
#include "protocol/time.hpp"

namespace pacman::client {

// Carries datagrams to a server and back, and knows nothing of what they say.
class Transport {
 public:
  using Receiver = std::function<void(const protocol::Address& from, protocol::Bytes datagram)>;

  virtual ~Transport() = default;

  // Where the server may be. Null while that is being looked up; empty if there is no such host.
  virtual const std::vector<protocol::Address>* addresses() = 0;
  // A datagram that cannot be sent is lost like any other.
  virtual void send(const protocol::Address& to, protocol::Bytes datagram) = 0;
  // Hands over what has arrived, without blocking.
  virtual void drain(const Receiver& receive) = 0;
  // Sleeps until a datagram arrives or the time is up. One that cannot sleep returns at once.
  virtual void wait(protocol::Duration /*at_most*/) {}
};

class Network {
 public:
  virtual ~Network() = default;

  // The steady clock by which datagrams are timed.
  virtual protocol::Time now() const = 0;
  // These two never block, and throw std::runtime_error if the system refuses.
  virtual std::unique_ptr<Transport> connect(const protocol::HostAndPort& server) = 0;
  // Its addresses reach every server on the local network. Null where there is no way to.
  virtual std::unique_ptr<Transport> open_lan() = 0;
};

}  // namespace pacman::client
