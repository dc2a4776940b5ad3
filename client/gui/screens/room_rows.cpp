#include "client/gui/screens/room_rows.hpp"

#include "client/gui/app.hpp"
#include "client/gui/screens/rooms.hpp"
#include "client/gui/screens/scores.hpp"

namespace pacman::gui {

Item seat_row(App& app) {
  const client::RoomView& room = *app.visit()->room();
  const bool seated = room.seat != protocol::unseated;
  const bool wanted = !seated && !room.wants_seat;
  const char* label =
      seated ? "Watch instead" : (wanted ? "Take a seat" : "Stop waiting for a seat");
  return button(label, [&app, wanted] { app.visit()->session()->want_seat(wanted); })
      .with_id(seated ? "stand" : "sit");
}

void add_room_rows(App& app, std::vector<Item>& rows) {
  const Visit& visit = *app.visit();
  if (!visit.alone()) rows.push_back(button("Other rooms", [&app] { app.open<RoomsScreen>(); }));
  rows.push_back(button("High scores", [&app] { app.open<ScoresScreen>(); }));
  rows.push_back(button("Leave", [&app] {
                   app.leave();
                 }).with_value(visit.invitation().empty() ? "" : "ends it for all"));
}

}  // namespace pacman::gui
