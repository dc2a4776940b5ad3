#pragma once

#include <functional>

#include "protocol/wire/open_messages.hpp"
#include "server/core/clients.hpp"

namespace pacman::server {

// Answers strangers. It keeps nothing for an address until that has echoed a cookie, and never
// sends one more bytes than it received.
class Gate {
 public:
  Gate(Context& context, Clients& clients, std::function<Census()> census);

  void receive(const Path& path, protocol::Bytes datagram);
  std::string fingerprint() const { return protocol::fingerprint_of(identity_.public_key()); }

 private:
  void on_hello(const Path& path, const protocol::Hello& hello, std::size_t budget);
  void on_status_query(const Path& path, const protocol::StatusQuery& query, std::size_t budget);
  void open_connection(const Path& path, const protocol::Hello& hello, std::size_t budget);
  protocol::Token cookie_for(const Path& path, const protocol::Hello& hello, int periods_ago) const;
  bool within(bool allowed);
  void answer(const Path& path, const protocol::OpenMessage& message, std::size_t budget);

  Context& context_;
  Clients& clients_;
  std::function<Census()> census_;
  protocol::Identity identity_;
  protocol::Key cookie_key_ = protocol::random_value<protocol::Key>();
  std::uint64_t instance_ = protocol::random_value<std::uint64_t>();

  AddressLimit hellos_;
  AddressLimit queries_;
  AddressLimit exchanges_;
  Allowance all_queries_;
  Allowance all_exchanges_;
};

}  // namespace pacman::server
