#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/core/session_types.hpp"
#include "protocol/time.hpp"
#include "protocol/wire/channel.hpp"
#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/open_messages.hpp"
#include "protocol/wire/server_messages.hpp"

namespace pacman::client {

// One handshake, and the channel that it opens. Coming back after a drop takes a new one.
class Connection {
 public:
  struct Received {
    std::uint64_t counter = 0;
    protocol::ToClient message;  // A Snapshot's state lasts until the next `receive`.
  };

  Connection(const Transmit& transmit, std::vector<protocol::Address> addresses,
             std::uint64_t first_counter, protocol::Time now);

  // Repeats the Hello until the channel is open.
  void update(protocol::Time now);
  // Takes any bytes.
  std::optional<Received> receive(const protocol::Address& from, protocol::Bytes datagram,
                                  protocol::Time now);
  void send(const protocol::ToServer& message);

  bool was_answered() const { return answered_; }
  bool is_open() const { return channel_.has_value(); }
  // Whose signature opened the channel. Whether to trust them is for the caller to say.
  const std::string& fingerprint() const { return fingerprint_; }
  std::optional<int> other_version() const { return other_version_; }
  protocol::Time last_heard() const { return heard_; }
  const protocol::ReplayWindow* window() const { return channel_ ? &channel_->window() : nullptr; }

 private:
  void send_hello(protocol::Time now);
  void on_open_datagram(const protocol::Address& from, protocol::Bytes datagram,
                        protocol::Time now);

  const Transmit& transmit_;
  std::vector<protocol::Address> addresses_;
  std::uint64_t first_counter_;
  protocol::KeyExchange exchange_;
  protocol::Address server_;
  std::optional<protocol::Token> cookie_;
  protocol::Time cookie_arrived_;
  protocol::Time next_hello_;
  protocol::Time heard_;
  bool answered_ = false;
  std::optional<int> other_version_;
  std::string fingerprint_;
  std::optional<protocol::Channel> channel_;
  protocol::Buffer message_;
};

}  // namespace pacman::client
