#pragma once

// A room's last lines of chat, numbered from 1. It keeps nothing for any reader: each asks for the
// lines after the last that it has.

#include <cstdint>
#include <deque>
#include <string>

#include "protocol/wire/server_messages.hpp"
#include "server/core/clock.hpp"
#include "server/core/rate_limit.hpp"

namespace pacman::server {

class ChatLog {
 public:
  explicit ChatLog(const Clock& clock) : clock_(clock) {}

  std::uint32_t newest() const { return newest_; }
  // False if the room as a whole is talking too fast.
  bool add(protocol::ChatLine line);
  // Left out if there have lately been too many.
  void announce(std::string sentence);
  // Nobody is shown a line from before they came, when `newest` was `joined_at`.
  protocol::ChatPage page_after(std::uint32_t after, std::uint32_t joined_at) const;
  void clear() { lines_.clear(); }

 private:
  void append(protocol::ChatLine line);

  const Clock& clock_;
  std::deque<protocol::ChatLine> lines_;
  std::uint32_t newest_ = 0;
  TokenBucket speech_;
  TokenBucket announcements_;
};

}  // namespace pacman::server
