#pragma once

#include <functional>
#include <future>
#include <memory>
#include <vector>

#include "protocol/address.hpp"
#include "protocol/crypto.hpp"
#include "protocol/time.hpp"

namespace pacman::client {

// A UDP socket for both IP versions. It is tied to no peer or local address, so it carries on when
// this machine moves to another network.
class Socket {
 public:
  Socket();
  ~Socket();

  // A datagram that cannot be sent is lost like any other.
  void send(const protocol::Address& to, protocol::Bytes datagram);
  // Hands over what has arrived, without blocking.
  void drain(const std::function<void(const protocol::Address&, protocol::Bytes)>& take);
  void wait(protocol::Duration at_most);

 private:
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

// Finds every address of a name, on a thread that nobody has to wait for.
class Lookup {
 public:
  explicit Lookup(const protocol::HostAndPort& where);

  // Null until it is known; empty if there is no such host.
  const std::vector<protocol::Address>* addresses() const;

 private:
  std::shared_future<std::vector<protocol::Address>> result_;
};

std::string unknown_host_sentence(const std::string& host);

}  // namespace pacman::client
