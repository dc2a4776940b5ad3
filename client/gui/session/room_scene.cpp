#include "client/gui/session/room_scene.hpp"

namespace pacman::gui {
namespace {

bool has_free_seat(const client::RoomView& room) {
  return std::ssize(room.info.players) < seat_count(room.game.mode);
}

Sentence watchers_caption(const client::RoomView& room, const GameSummary& summary) {
  if (!room.wants_seat) return tr("Watching");
  if (!has_free_seat(room)) return tr("Watching until a seat is free");
  // Whoever left a seat after losing a life gets no fresh one by coming back.
  return summary.round ? tr("Watching until the next round") : tr("Watching until the next game");
}

}  // namespace

Scene scene_of(const client::RoomView& room, const client::Frame& frame,
               std::bitset<max_seats> own_seats, const ChatLog& chat, double now) {
  Scene scene{&rules_for(room.game.rule_set), room.maze, frame};
  for (const protocol::Player& player : room.info.players) {
    scene.names.at(player.seat) = player.name;
    scene.colours.at(player.seat) = player.colour;
    scene.phrases.at(player.seat) = chat.phrase_of(player.person, now);
  }
  for (int seat = 0; seat < max_seats; ++seat) {
    // A seat that was just granted is empty in the game for a moment more.
    scene.own_seats[seat] =
        own_seats[seat] && frame.state.seats.at(seat).occupant != Occupant::empty;
  }
  scene.high_score = room.info.high_score;
  scene.spectators = room.spectators;
  if (room.seat == protocol::unseated) scene.caption = watchers_caption(room, scene.summary());
  return scene;
}

bool can_take_seat(const client::RoomView& room) {
  return room.seat == protocol::unseated && !room.wants_seat && has_free_seat(room);
}

}  // namespace pacman::gui
