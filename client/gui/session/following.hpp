// Whom somebody who is not playing has chosen to watch. A person is followed from round to round.
#pragma once

#include <optional>

#include "client/core/session.hpp"

namespace pacman::gui {

class Following {
 public:
  // `seat` is numbered through all of the round's matches.
  void follow(const client::RoomView& room, int seat);
  // So many people on, among the players.
  void step(const client::RoomView& room, int by);

  // Numbered as in `follow`.
  std::optional<int> seat(const client::RoomView& room) const;
  // Nothing unless they are in the match that is shown.
  std::optional<int> shown_seat(const client::RoomView& room) const;

  // Asks for their match, if another is being sent. `now` is in seconds.
  void keep_up(client::Session& session, double now);

 private:
  protocol::PersonId person_ = protocol::nobody;
  // A bot's, which means nothing in another game.
  int bot_seat_ = 0;
  std::optional<std::uint32_t> bot_game_;
  double next_request_ = 0;
};

}  // namespace pacman::gui
