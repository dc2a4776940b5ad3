#pragma once

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class TitleScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "title"; }
  void draw(Canvas& canvas) override;

 private:
  Page page() const override { return {.width = 104}; }
  std::vector<Item> items() override;
  void back() override { menu_.focus_on("quit"); }
  void add_rows_for_company(std::vector<Item>& rows);
};

}  // namespace pacman::gui
