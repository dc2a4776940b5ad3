#pragma once

#include <cstddef>

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// A few short pages: the game, each mode, and playing together.
class HowToPlayScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "how_to_play"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void draw_header(Canvas& canvas, Rect area) override;

  std::size_t lesson_ = 0;
};

}  // namespace pacman::gui
