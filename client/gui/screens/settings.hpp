#pragma once

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class SettingsScreen : public MenuScreen {
 public:
  explicit SettingsScreen(Context& context);

  std::string_view name() const override { return "settings"; }

 private:
  Page page() const override { return {.title = tr("Settings"), .header_height = 22}; }
  std::vector<Item> items() override;
  void draw_header(Canvas& canvas, Rect area) override;
  Item language_row();
};

// For other eyes, and other hands.
class AccessScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "access"; }

 private:
  Page page() const override { return {.title = tr("Easier to play")}; }
  std::vector<Item> items() override;
};

}  // namespace pacman::gui
