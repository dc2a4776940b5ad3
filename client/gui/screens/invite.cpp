#include "client/gui/screens/invite.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/room_rows.hpp"

namespace pacman::gui {

std::vector<Item> InviteScreen::items() {
  const std::optional invitation = context_.invitation();
  if (!invitation) return {back_button()};
  return {copy_link_row(context_, invitation->link), back_button()};
}

void InviteScreen::draw_header(Canvas& canvas, Rect area) {
  if (const std::optional invitation = context_.invitation()) card_.draw(canvas, area, *invitation);
}

}  // namespace pacman::gui
