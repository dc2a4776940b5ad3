#include "client/gui/session/room_scene.hpp"

namespace pacman::gui {
namespace {

bool has_free_seat(const client::RoomView& room) {
  const int seats = seat_count(room.game.mode);
  const auto taken = std::ssize(room.info.players);
  if (room.info.is_final) return false;
  return has_own_mazes(room.game.mode) ? taken < max_players : taken < seats || taken % seats != 0;
}

Sentence watchers_caption(const client::RoomView& room, const Scene& scene) {
  const GameSummary summary = scene.summary();
  if (room.info.is_final) return tr("Watching the final");
  if (room.own_match) return tr("Your heat is over");
  if (!room.wants_seat)
    return scene.field || scene.followed_seat
               ? tr("Watching {name}", seat_name(scene, scene.followed_seat.value_or(0)))
               : tr("Watching");
  if (room.game.options.overflow == Overflow::turns && !has_free_seat(room))
    return place_in_line(room);
  if (scene.field || (!has_free_seat(room) && has_winner(room.game.mode)))
    return tr("You play in the next game");
  if (!has_free_seat(room)) return tr("Watching until a seat is free");
  // Whoever left a seat after losing a life gets no fresh one by coming back.
  return summary.round ? tr("Watching until the next round") : tr("Watching until the next game");
}

}  // namespace

Scene scene_of(const client::RoomView& room, const client::Frame& frame,
               std::bitset<max_seats> own_seats, std::optional<int> followed_seat,
               const ChatLog& chat, double now) {
  Scene scene{&rules_for(room.game.rule_set), room.maze, frame};
  for (const protocol::Player& player : room.info.players) {
    const std::optional seat = room.seat_of(player);
    if (!seat) continue;
    scene.names.at(*seat) = player.name;
    scene.colours.at(*seat) = player.colour;
    scene.phrases.at(*seat) = chat.phrase_of(player.person, now);
  }
  if (room.leaderboard) {
    scene.field.emplace(*room.leaderboard, [&room](int entrant) {
      const auto found = std::ranges::find(room.info.players, entrant, &protocol::Player::seat);
      return found != room.info.players.end() ? FieldScene::Person{found->name, found->colour}
                                              : FieldScene::Person{};
    });
  }
  for (int seat = 0; seat < max_seats; ++seat) {
    // A seat that was just granted is empty in the game for a moment more.
    scene.own_seats[seat] =
        own_seats[seat] && frame.state.seats.at(seat).occupant != Occupant::empty;
  }
  scene.is_live = room.seat == protocol::unseated;
  if (scene.is_live) scene.followed_seat = followed_seat;
  scene.high_score = room.info.high_score;
  scene.spectators = room.spectators;
  if (room.seat == protocol::unseated) scene.caption = watchers_caption(room, scene);
  return scene;
}

Sentence place_in_line(const client::RoomView& room) {
  const auto own = std::ranges::find(room.info.people, room.you, &protocol::Person::id);
  if (own == room.info.people.end() || own->in_line == 0) return {};
  return tr("You are {place} in line", ordinal(own->in_line));
}

bool can_take_seat(const client::RoomView& room) {
  return room.seat == protocol::unseated && !room.wants_seat && has_free_seat(room);
}

}  // namespace pacman::gui
