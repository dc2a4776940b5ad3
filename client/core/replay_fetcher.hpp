#pragma once

// Fetches the transcript of each game that this client has seen, and makes its replay.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/core/inbox.hpp"
#include "client/core/session_types.hpp"
#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/server_messages.hpp"

namespace pacman::client {

class ReplayFetcher {
 public:
  void follow(const RoomView& room);
  bool is_fetching() const { return wanted_.has_value(); }
  std::optional<protocol::Question> next_question() const;
  void on_answer(const protocol::Question& question, const protocol::Answer& answer);

  std::optional<std::vector<std::uint8_t>> take() { return replays_.take(); }

 private:
  std::optional<std::uint32_t> seen_;  // The game that we last saw running.
  std::optional<std::uint32_t> wanted_;
  std::string transcript_;
  Inbox<std::vector<std::uint8_t>, 2> replays_;
};

}  // namespace pacman::client
