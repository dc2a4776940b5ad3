#pragma once

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class SettingsScreen : public MenuScreen {
 public:
  explicit SettingsScreen(Context& context);

  std::string_view name() const override { return "settings"; }

 private:
  Page page() const override { return {tr("Settings"), {}, 22}; }
  std::vector<Item> items() override;
  void draw_header(Canvas& canvas, Rect area) override;
};

}  // namespace pacman::gui
