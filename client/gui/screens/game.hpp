#pragma once

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class GameScreen : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "game"; }
  void handle(const Input& input) override;
  void look_away() override;
  void draw(Canvas& canvas) override;
};

// Stops the game for a lone player. For anybody else it is a menu over a game that goes on.
class PauseScreen : public MenuScreen {
 public:
  explicit PauseScreen(Context& context);

  std::string_view name() const override { return "pause"; }
  void handle(const Input& input) override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void back() override;
};

}  // namespace pacman::gui
