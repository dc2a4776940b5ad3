#pragma once

#include "client/gui/screens/game_picker.hpp"

namespace pacman::gui {

class HostScreen : public MenuScreen {
 public:
  explicit HostScreen(Context& context);

  std::string_view name() const override { return "host"; }

 private:
  Page page() const override { return GamePicker::page(tr("Host a game")); }
  std::vector<Item> items() override;
  void draw_side(Canvas& canvas, Rect area) override { picker_.draw_preview(canvas, area); }
  void reopen_last_room();

  GamePicker picker_;
  std::string password_;
  std::optional<bool> has_last_room_;  // Unknown while a session lies over this screen.
};

}  // namespace pacman::gui
