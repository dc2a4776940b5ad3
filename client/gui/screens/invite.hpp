#pragma once

#include <optional>

#include "client/gui/invite/invitation_card.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class Visit;

// Nothing unless it is in a room that others can reach.
std::optional<Invitation> invitation_of(const Visit& visit);

// The room's link with its QR code as large as it goes, and a host's way to the internet.
class InviteScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "invite"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void draw_side(Canvas& canvas, Rect area) override;

  // With the link that has been chosen, where there are two.
  std::optional<Invitation> shown() const;
  void add_router_rows(const Invitation& invitation, std::vector<Item>& rows);

  InvitationCard card_;
  bool for_this_network_ = false;
};

}  // namespace pacman::gui
