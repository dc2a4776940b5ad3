#include "client/core/autopilot.hpp"

#include <utility>

namespace pacman::client {

void Autopilot::steer(Session& session) {
  const auto tick = session.view().present_tick;
  if (!tick) return;
  const RoomView& room = *session.room();
  if (std::exchange(game_id_, room.info.game_id) != room.info.game_id) {
    last_tick_.reset();
    next_line_ = 0;
    // Joining a game that is under way, only the last of the turns gone by can matter.
    while (next_line_ + 1 < script_.size() && script_[next_line_ + 1].tick < *tick) ++next_line_;
  }
  if (std::exchange(last_tick_, tick) == tick) return;

  for (; next_line_ < script_.size() && script_[next_line_].tick <= *tick; ++next_line_) {
    session.press(script_[next_line_].direction, script_[next_line_].tick);
  }
  const Direction turn =
      bot_.choose(rules_for(room.game.rule_set), *room.maze, *session.present_state(), room.seat);
  if (turn != Direction::none) session.press(turn);
}

}  // namespace pacman::client
