#pragma once

// Rows and questions that several of a room's screens share.

#include "client/gui/menu/menu.hpp"
#include "protocol/link.hpp"

namespace pacman::gui {

class Context;
class Visit;

// Takes a seat for one of the people at this window, or gives it up to watch.
Item seat_row(Context& context, std::size_t person = 0);
// Asks first if that would end the evening for others.
Item leave_row(Context& context);
Item copy_link_row(Context& context, const protocol::Link& link);
Item unlisted_row(bool unlisted, std::function<void()> change);
// The same row, which closes its screen before it acts.
Item closing_first(Context& context, Item row);

// Whether leaving takes the server away from somebody.
bool leaving_ends_evening(const Visit& visit);
void ask_to_end_evening(Context& context);

}  // namespace pacman::gui
