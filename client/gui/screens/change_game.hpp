#pragma once

#include "client/gui/screens/game_picker.hpp"

namespace pacman::gui {

// The owner picks the room's next game, starting from the one that it has.
class ChangeGameScreen : public MenuScreen {
 public:
  explicit ChangeGameScreen(Context& context);

  std::string_view name() const override { return "change_game"; }

 private:
  Page page() const override { return GamePicker::page(tr("Change game")); }
  std::vector<Item> items() override;
  void draw_side(Canvas& canvas, Rect area) override { picker_.draw_preview(canvas, area); }
  void back() override;
  void apply();

  GamePreferences chosen_;
  GamePicker picker_;
  protocol::GamePlan at_first_;
};

}  // namespace pacman::gui
