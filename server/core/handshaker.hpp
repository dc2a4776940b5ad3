#pragma once

// Turns a stranger's Hello into a connection. It keeps nothing for an address until that has echoed
// a cookie.

#include <optional>
#include <string>

#include "protocol/wire/open_datagram.hpp"
#include "server/core/config.hpp"
#include "server/core/connection_table.hpp"

namespace pacman::server {

class Handshaker {
 public:
  Handshaker(const Config& config, const Clock& clock, Counters& counters,
             ConnectionTable& connections);

  std::string fingerprint() const { return protocol::fingerprint_of(identity_.public_key()); }
  // Nothing if the Hello is to be ignored.
  std::optional<protocol::OpenMessage> answer(const Path& path, const protocol::Hello& hello);

 private:
  protocol::Token cookie_for(const Path& path, const protocol::Hello& hello, int periods_ago) const;
  bool has_valid_cookie(const Path& path, const protocol::Hello& hello) const;
  bool may_exchange_keys(const Path& path);
  std::optional<protocol::Accept> open_connection(const Path& path, const protocol::Hello& hello);

  const Config& config_;
  const Clock& clock_;
  Counters& counters_;
  ConnectionTable& connections_;
  protocol::Identity identity_;
  protocol::Key cookie_key_ = protocol::random_value<protocol::Key>();

  AddressLimit hellos_;
  AddressLimit exchanges_;
  TokenBucket all_exchanges_;
};

}  // namespace pacman::server
