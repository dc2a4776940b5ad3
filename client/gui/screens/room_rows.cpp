#include "client/gui/screens/room_rows.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/rooms.hpp"
#include "client/gui/screens/scores.hpp"

namespace pacman::gui {

Item seat_row(Context& context) {
  const client::RoomView& room = *context.controller()->room();
  const bool seated = room.seat != protocol::unseated;
  const bool wanted = !seated && !room.wants_seat;
  const char* label =
      seated ? "Watch instead" : (wanted ? "Take a seat" : "Stop waiting for a seat");
  return button(label,
                [&context, wanted] {
                  context.controller()->session()->request(client::request::WantSeat{wanted});
                })
      .with_id(seated ? "stand" : "sit");
}

void add_room_rows(Context& context, std::vector<Item>& rows) {
  const SessionController& controller = *context.controller();
  if (!controller.alone())
    rows.push_back(button("Other rooms", [&context] { context.open<RoomsScreen>(); }));
  rows.push_back(button("High scores", [&context] { context.open<ScoresScreen>(); }));
  rows.push_back(button("Leave", [&context] {
                   context.leave();
                 }).with_value(controller.invitation().empty() ? "" : "ends it for all"));
}

}  // namespace pacman::gui
