#include "client/gui/session/following.hpp"

#include <algorithm>

namespace pacman::gui {

void Following::follow(const client::RoomView& room, int seat) {
  const auto player = std::ranges::find(room.info.players, seat, &protocol::Player::seat);
  *this = {};
  if (player != room.info.players.end()) {
    person_ = player->person;
  } else {
    bot_seat_ = seat;
    bot_game_ = room.info.game_id;
  }
}

void Following::step(const client::RoomView& room, int by) {
  const std::vector<protocol::Player>& players = room.info.players;
  if (players.empty()) return;
  const int seats = seat_count(room.game.mode);
  const int from = seat(room).value_or(room.shown_match * seats - (seats > 1 && by > 0 ? 1 : 0));
  const auto next = by > 0 ? std::ranges::upper_bound(players, from, {}, &protocol::Player::seat)
                           : std::ranges::lower_bound(players, from, {}, &protocol::Player::seat);
  const auto index = next - players.begin() - (by > 0 ? 0 : 1) + std::ssize(players);
  follow(room, players[index % std::ssize(players)].seat);
}

std::optional<int> Following::seat(const client::RoomView& room) const {
  if (const protocol::Player* player = room.player(person_)) return player->seat;
  return bot_game_ == room.info.game_id ? std::optional(bot_seat_) : std::nullopt;
}

std::optional<int> Following::shown_seat(const client::RoomView& room) const {
  const std::optional followed = seat(room);
  return followed ? room.seat_of({.seat = *followed}) : std::nullopt;
}

void Following::keep_up(client::Session& session, double now) {
  const client::RoomView& room = *session.room();
  const std::optional followed = seat(room);
  if (!followed || room.seat != protocol::unseated || room.info.stage != protocol::Stage::playing ||
      shown_seat(room) || now < next_request_ || session.view().awaits_reply) {
    return;
  }
  next_request_ = now + 1;
  session.request(
      protocol::Follow{.game_id = room.info.game_id,
                       .match = static_cast<std::uint8_t>(*followed / seat_count(room.game.mode))});
}

}  // namespace pacman::gui
