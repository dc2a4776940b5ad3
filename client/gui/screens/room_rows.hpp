#pragma once

#include <vector>

#include "client/gui/menu/menu.hpp"

namespace pacman::gui {

class Context;

// Takes a seat, or gives one up to watch.
Item seat_row(Context& context);
// What the lobby, the results and the pause menu all end with.
void add_room_rows(Context& context, std::vector<Item>& rows);

}  // namespace pacman::gui
