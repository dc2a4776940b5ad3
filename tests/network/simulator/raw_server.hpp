#pragma once

#include <optional>

#include "protocol/wire/channel.hpp"
#include "protocol/wire/server_messages.hpp"
#include "tests/network/simulator/world.hpp"

namespace pacman::test {

// A real client that has shaken hands with no real server, to be told what none would say.
class RawServer {
 public:
  explicit RawServer(const client::SessionOptions& options);

  void say(protocol::Bytes message);
  void say(const protocol::ToClient& message);
  // Answers the client's requests in the order of their ids.
  void answer(const protocol::Answer& answer) { say(protocol::Reply{next_id_++, answer}); }
  void pass(Duration span) { session.update(now_ += span); }

 private:
  client::Keyring keyring_;
  Datagram last_sent_;
  Time now_{1h};
  std::optional<protocol::Channel> channel_;
  std::uint32_t next_id_;

 public:
  client::Session session;
};

}  // namespace pacman::test
