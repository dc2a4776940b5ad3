#pragma once

#include "client/gui/invite/invitation_card.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// The room's link and its QR code, as large as they go.
class InviteScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "invite"; }

 private:
  Page page() const override {
    return {.title = "Invite friends", .header_height = 110, .width = 280};
  }
  std::vector<Item> items() override;
  void draw_header(Canvas& canvas, Rect area) override;

  InvitationCard card_;
};

}  // namespace pacman::gui
