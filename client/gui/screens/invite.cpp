#include "client/gui/screens/invite.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/room_rows.hpp"

namespace pacman::gui {
namespace {

constexpr const char* for_anywhere = "anywhere";
constexpr const char* for_this_network = "this network";

}  // namespace

std::optional<Invitation> InviteScreen::shown() const {
  std::optional invitation = context_.invitation();
  if (invitation && invitation->nearby && link_for_ == for_this_network)
    invitation->link = *invitation->nearby;
  return invitation;
}

Page InviteScreen::page() const {
  const std::optional invitation = shown();
  return {.title = "Invite friends",
          .text = invitation ? invitation->guidance() : "",
          .width = 200,
          .side = {220, 180}};
}

std::vector<Item> InviteScreen::items() {
  std::vector<Item> rows;
  if (const std::optional invitation = shown()) {
    rows.push_back(copy_link_row(context_, invitation->link));
    if (invitation->hosting) add_router_rows(*invitation, rows);
  }
  rows.push_back(back_button());
  return rows;
}

void InviteScreen::add_router_rows(const Invitation& invitation, std::vector<Item>& rows) {
  const auto ask = [this](bool open) {
    return [this, open] {
      link_for_ = for_anywhere;
      context_.controller()->local_server()->open_to_internet(open);
    };
  };
  // One id keeps the focus in place as the router answers.
  if (invitation.nearby) {
    rows.push_back(choice("For", link_for_, {for_anywhere, for_this_network}).with_id("router"));
    rows.push_back(button("Close to the internet", ask(false)));
  } else if (invitation.opening) {
    rows.push_back(button("Stop asking", ask(false)).with_id("router"));
  } else if (!invitation.advice.empty()) {
    rows.push_back(button("Ask the router again", ask(true)).with_id("router"));
    rows.push_back(button("Stop asking", ask(false)));
  } else if (invitation.reach() != protocol::Reach::anywhere) {
    rows.push_back(button("Open to the internet", ask(true)).with_id("router"));
  }
}

void InviteScreen::draw_side(Canvas& canvas, Rect area) {
  if (const std::optional invitation = shown()) card_.draw(canvas, area, *invitation);
}

}  // namespace pacman::gui
