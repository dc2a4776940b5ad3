#pragma once

// One moment of a room's game, as the people at this window are to see it.

#include "client/core/frame.hpp"
#include "client/core/session_types.hpp"
#include "client/gui/session/chat_log.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

Scene scene_of(const client::RoomView& room, const client::Frame& frame,
               std::bitset<max_seats> own_seats, std::optional<int> followed_seat,
               const ChatLog& chat, double now);

// "You are 3rd in line". Empty for somebody who is not.
Sentence place_in_line(const client::RoomView& room);

// Whether somebody who is watching by choice would get a seat at once.
bool can_take_seat(const client::RoomView& room);

}  // namespace pacman::gui
