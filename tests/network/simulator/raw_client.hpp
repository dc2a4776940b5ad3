#pragma once

// Speaks the protocol by hand, to say what no Session would.

#include <optional>
#include <vector>

#include "protocol/wire/channel.hpp"
#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/open_messages.hpp"
#include "protocol/wire/server_messages.hpp"
#include "tests/network/simulator/world.hpp"

namespace pacman::test {

Datagram datagram_of(const protocol::OpenMessage& message);
// Hands the server a datagram, and gives what it sent to that address in return.
std::vector<Datagram> exchange(World& world, const Address& from, const Datagram& datagram);

class RawClient {
 public:
  // Completes a handshake, if the server lets it.
  RawClient(World& world, const Address& address);

  bool is_open() const { return channel_.has_value(); }
  Datagram seal(protocol::Bytes message);
  Datagram seal(const protocol::ToServer& message);
  void say(const protocol::ToServer& message) { world_.inject(address_, seal(message)); }
  // Nothing if the request is ignored.
  std::optional<protocol::Answer> ask(std::uint32_t id, const protocol::Question& question);

 private:
  World& world_;
  Address address_;
  std::optional<protocol::Channel> channel_;
};

}  // namespace pacman::test
