#pragma once

#include "client/gui/screens/game_picker.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class HostScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "host"; }

 private:
  Page page() const override { return {"Host a game", "", GamePicker::preview_height}; }
  std::vector<Item> items() override;
  void draw_header(Canvas& canvas, Rect area) override { picker_.draw_preview(canvas, area); }

  GamePicker picker_;
  std::string password_;
};

}  // namespace pacman::gui
