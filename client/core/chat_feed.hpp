#pragma once

// Fetches a room's chat. Each snapshot has the number of the newest line, and this asks for what
// it lacks, so every line comes once and in order.

#include <cstdint>
#include <optional>
#include <string>

#include "client/core/inbox.hpp"
#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/server_messages.hpp"

namespace pacman::client {

class ChatFeed {
 public:
  void on_snapshot(const protocol::Snapshot& snapshot, const std::string& room);
  std::optional<protocol::Question> next_question() const;
  void on_answer(const protocol::Question& question, const protocol::Answer& answer);

  std::optional<protocol::ChatLine> take() { return lines_.take(); }

 private:
  std::string room_;
  std::uint32_t newest_ = 0;
  std::uint32_t fetched_ = 0;
  Inbox<protocol::ChatLine, 64> lines_;
};

}  // namespace pacman::client
