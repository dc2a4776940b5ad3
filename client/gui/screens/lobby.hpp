#pragma once

#include "client/gui/screens/room_screen.hpp"
#include "client/gui/screens/roster.hpp"

namespace pacman::gui {

// Where a room waits for its first game, or for one that the owner has just picked.
class LobbyScreen : public RoomScreen {
 public:
  using RoomScreen::RoomScreen;

  std::string_view name() const override { return "lobby"; }

 private:
  Page page() const override;
  std::vector<Item> items() override { return room_rows(tr("Start"), tr("Ready")); }
  void draw_side(Canvas& canvas, Rect area) override;
  std::vector<RosterLine> seats() const;
  // In units.
  float roster_height() const;
};

}  // namespace pacman::gui
