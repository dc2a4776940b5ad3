#pragma once

#include <optional>

#include "protocol/wire/cipher.hpp"
#include "protocol/wire/sealed_messages.hpp"
#include "tests/network/simulator/world.hpp"

namespace pacman::test {

// A real client that has shaken hands with no real server, to be told what none would say.
class RawServer {
 public:
  explicit RawServer(const client::SessionOptions& options);

  // In a datagram of its own.
  void say(protocol::Bytes message);
  void say(const protocol::ToClient& message);
  // Through the channel.
  void send(const Datagram& message);
  void send(const protocol::ServerMessage& message) { send(protocol::encode(message)); }
  void pass(Duration span) { session.update(now_ += span); }

 private:
  void deliver(Datagram datagram);

  std::vector<Address> addresses_{address_of_host(0)};
  std::vector<Datagram> inbox_;
  Datagram last_sent_;
  Time now_{1h};
  std::optional<protocol::Cipher> cipher_;
  protocol::Channel channel_{protocol::max_request_bytes};

 public:
  client::Session session;
};

}  // namespace pacman::test
