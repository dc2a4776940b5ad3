#pragma once

#include <optional>
#include <vector>

#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/server_messages.hpp"

namespace pacman::client {

// Gathers the room list and the score tables, page by page.
class Listings {
 public:
  void refresh_rooms();
  void refresh_scores();

  std::optional<protocol::Question> next_question() const;
  void on_answer(const protocol::Question& question, const protocol::Answer& answer);

  const std::optional<std::vector<protocol::RoomSummary>>& rooms() const { return rooms_; }
  const std::optional<std::vector<protocol::HighScore>>& scores() const { return scores_; }

 private:
  void add_rooms(const protocol::RoomPage& page);
  void add_scores(const protocol::ScorePage& page);

  std::optional<protocol::RoomPage> rooms_so_far_;
  std::optional<protocol::ScorePage> scores_so_far_;
  std::optional<std::vector<protocol::RoomSummary>> rooms_;
  std::optional<std::vector<protocol::HighScore>> scores_;
};

}  // namespace pacman::client
