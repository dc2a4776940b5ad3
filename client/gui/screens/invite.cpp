#include "client/gui/screens/invite.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/room_rows.hpp"

namespace pacman::gui {

std::optional<Invitation> invitation_of(const Visit& visit) {
  if (visit.room() == nullptr) return std::nullopt;
  if (const protocol::Link* link = visit.followed_link())
    return invitation_from_guest(*link, visit.session()->view());
  const std::optional entrances = visit.local_server()->entrances();
  if (!entrances) return std::nullopt;
  return invitation_from_host(*entrances, visit.room()->way_in());
}

std::optional<Invitation> InviteScreen::shown() const {
  std::optional invitation = invitation_of(*context_.visit());
  if (invitation && invitation->nearby && for_this_network_) invitation->link = *invitation->nearby;
  return invitation;
}

Page InviteScreen::page() const {
  const std::optional invitation = shown();
  return {.title = tr("Invite friends"),
          .text = invitation ? invitation->guidance() : Sentence(),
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
  const auto ask = [this](Forwarding wanted) {
    return [this, wanted] {
      for_this_network_ = false;
      context_.visit()->local_server()->open_to_internet(wanted);
    };
  };
  const auto stop = ask(Forwarding::none);
  // One id keeps the focus in place as the router answers.
  if (invitation.nearby) {
    rows.push_back(choice("router", tr_in("where a link works", "For"),
                          for_this_network_ ? tr("this network") : tr("anywhere"),
                          [this](int) { for_this_network_ = !for_this_network_; }));
    rows.push_back(button("close_to_the_internet", tr("Close to the internet"), stop));
  } else if (invitation.opening) {
    rows.push_back(button("router", tr("Stop asking"), stop));
  } else if (!invitation.advice.empty()) {
    if (invitation.needs_lasting) {
      rows.push_back(
          button("open_anyway", tr("Open it anyway"), ask(Forwarding::lasting))
              .with_help(tr("The game closes it when you leave, or after a crash when it next "
                            "starts.")));
    }
    rows.push_back(button("router", tr("Ask the router again"), ask(Forwarding::leased)));
    rows.push_back(button("stop_asking", tr("Stop asking"), stop));
  } else if (invitation.reach() != protocol::Reach::anywhere) {
    rows.push_back(button("router", tr("Open to the internet"), ask(Forwarding::leased)));
  }
}

void InviteScreen::draw_side(Canvas& canvas, Rect area) {
  if (const std::optional invitation = shown()) card_.draw(canvas, area, *invitation);
}

}  // namespace pacman::gui
