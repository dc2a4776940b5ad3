#pragma once

#include <cstdint>

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class GameScreen : public Screen {
 public:
  using Screen::Screen;

  std::string_view name() const override { return "game"; }
  bool steering() const override { return true; }
  void handle(const Input& input) override;
  void hold() override;
  void look_away() override;
  void draw(Canvas& canvas) override;

 private:
  void steer(Command way);

  // The last turn that was sent, and the game's tick just then.
  Command steered_ = Command::none;
  std::uint32_t steered_at_ = 0;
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
