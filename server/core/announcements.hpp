#pragma once

// The host's announcements. Each goes to those who were connected when it was made, in order, and
// is repeated until it is acknowledged.

#include <cstdint>
#include <deque>
#include <map>
#include <string_view>

#include "protocol/wire/server_messages.hpp"
#include "server/core/client_table.hpp"

namespace pacman::server {

class Announcements {
 public:
  explicit Announcements(const ClientTable& clients) : clients_(clients) {}

  void add(std::string_view text);
  void acknowledge(ClientId client, std::uint32_t number);
  // Sends each client the oldest that it lacks.
  void send_pending();

 private:
  const ClientTable& clients_;
  std::deque<protocol::Notice> notices_;
  std::uint32_t newest_ = 0;
  std::map<ClientId, std::uint32_t> oldest_unseen_;  // Only of those who lack one.
};

}  // namespace pacman::server
