#pragma once

// Speaks the protocol by hand, to say what no Session would.

#include <optional>
#include <vector>

#include "protocol/wire/cipher.hpp"
#include "protocol/wire/open_datagram.hpp"
#include "protocol/wire/sealed_messages.hpp"
#include "tests/network/simulator/world.hpp"

namespace pacman::test {

Datagram datagram_of(const protocol::OpenMessage& message);
// Hands the server a datagram, and gives what it sent to that address in return.
std::vector<Datagram> exchange(World& world, const Address& from, const Datagram& datagram);

class RawClient {
 public:
  // Completes a handshake, if the server lets it.
  RawClient(World& world, const Address& address);

  bool is_open() const { return cipher_.has_value(); }
  Datagram seal(protocol::Bytes message);
  Datagram seal(const protocol::ToServer& message);
  void say(const protocol::ToServer& message) { world_.inject(address_, seal(message)); }
  // Sends it through the channel, and gives what the server sends at once in return.
  std::vector<protocol::ServerMessage> send(Datagram request);
  // Nothing unless it is refused at once.
  std::optional<protocol::Cause> ask(const protocol::Request& request);

 private:
  World& world_;
  Address address_;
  std::optional<protocol::Cipher> cipher_;
  protocol::Channel channel_{protocol::max_server_message_bytes};
};

}  // namespace pacman::test
