#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/core/network.hpp"
#include "protocol/wire/cipher.hpp"
#include "protocol/wire/open_datagram.hpp"
#include "protocol/wire/sealed_messages.hpp"

namespace pacman::client {

// One handshake, and the encrypted connection that it opens. Coming back after a drop takes a new
// one.
class Connection {
 public:
  struct Received {
    std::uint64_t counter = 0;
    protocol::ToClient message;  // A Snapshot's state lasts until the next `receive`.
  };

  Connection(Transport& transport, std::vector<protocol::Address> addresses,
             std::uint64_t first_counter, protocol::Time now);

  // Repeats the Hello until it is open. From then on, sends what the channel has due.
  void update(protocol::Time now);
  // Takes any bytes. It deals with the channel's packets and with challenges itself.
  std::optional<Received> receive(const protocol::Address& from, protocol::Bytes datagram,
                                  protocol::Time now);
  void send(const protocol::ToServer& message);
  void send_request(const protocol::Request& request);
  std::optional<std::vector<std::uint8_t>> take_message() { return channel_.take_message(); }
  bool has_failed(protocol::Time now) const { return channel_.has_failed(now); }

  bool was_answered() const { return answered_; }
  bool is_open() const { return cipher_.has_value(); }
  // Whose signature opened it. Whether to trust them is for the caller to say.
  const std::string& fingerprint() const { return fingerprint_; }
  std::optional<protocol::OtherVersion> other_version() const { return other_version_; }
  protocol::Time last_heard() const { return heard_; }
  const protocol::ReplayWindow* window() const { return cipher_ ? &cipher_->window() : nullptr; }

 private:
  void send_hello(protocol::Time now);
  void on_open_datagram(const protocol::Address& from, protocol::Bytes datagram,
                        protocol::Time now);

  Transport& transport_;
  std::vector<protocol::Address> addresses_;
  std::uint64_t first_counter_;
  protocol::KeyExchange exchange_;
  protocol::Address server_;
  std::optional<protocol::Token> cookie_;
  protocol::Time cookie_arrived_;
  protocol::Time next_hello_;
  protocol::Time heard_;
  bool answered_ = false;
  std::optional<protocol::OtherVersion> other_version_;
  std::string fingerprint_;
  std::optional<protocol::Cipher> cipher_;
  protocol::Channel channel_{protocol::max_server_message_bytes};
  protocol::Buffer message_;
};

}  // namespace pacman::client
