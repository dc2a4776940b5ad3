#pragma once

#include "client/gui/screens/game_picker.hpp"

namespace pacman::gui {

// Each mode alone, practice and mazes, or a lobby for the people at this window.
class PlayScreen : public MenuScreen {
 public:
  explicit PlayScreen(Context& context);

  std::string_view name() const override { return "play"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void draw_side(Canvas& canvas, Rect area) override { picker_.draw_preview(canvas, area); }
  Item mode_row(Mode mode);

  GamePicker picker_;
};

// Both give nothing unless a lone game was left unfinished.
Sentence warning_before_new_game(Context& context);
void add_continue_row(Context& context, std::vector<Item>& rows);

// The same choices as a host has, for a game alone.
class SoloOptionsScreen : public MenuScreen {
 public:
  SoloOptionsScreen(Context& context, GamePicker& picker) : MenuScreen(context), picker_(picker) {}

  std::string_view name() const override { return "solo"; }

 private:
  Page page() const override { return GamePicker::page(tr("Your own game")); }
  std::vector<Item> items() override;
  void draw_side(Canvas& canvas, Rect area) override { picker_.draw_preview(canvas, area); }

  GamePicker& picker_;
};

}  // namespace pacman::gui
