#pragma once

// Practice: a game that can be wound back, slowed and begun again, and never counts.

#include <optional>

#include "client/gui/menu/toolbar.hpp"
#include "client/gui/practice/trainer.hpp"
#include "client/gui/screens/game_picker.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/view/game_view.hpp"

namespace pacman::gui {

// Chooses a level or a pattern.
class PracticeMenuScreen : public MenuScreen {
 public:
  explicit PracticeMenuScreen(Context& context);

  std::string_view name() const override { return "practice_menu"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void draw_side(Canvas& canvas, Rect area) override { picker_.draw_preview(canvas, area); }

  GamePreferences chosen_;
  GamePicker picker_;
};

class PracticeScreen : public Screen {
 public:
  PracticeScreen(Context& context, PracticeRun run, std::optional<Pacer> route = std::nullopt);
  PracticeScreen(Context& context, const protocol::GamePlan& game);

  std::string_view name() const override { return "practice"; }
  Sentence focus() const override { return banner().value_or(Banner()).headline; }
  Sentence summary() const override {
    return Sentence::join("\n", {focus(), banner().value_or(Banner()).detail});
  }
  const Toolbar* toolbar() const override { return &toolbar_; }
  bool steering() const override { return true; }
  bool is_held_at(Vec at) const override { return toolbar_.id_at(at) == "rewind"; }
  bool outlasts_room() const override { return true; }
  bool covers_game() const override { return true; }
  void update() override { toolbar_.set_items(buttons()); }
  void handle(const Input& input) override;
  void hold() override;
  void look_away() override { stop(); }
  void draw(Canvas& canvas) override;

  const PracticeRun& run() const { return run_; }

 private:
  std::vector<Item> buttons();
  std::optional<Banner> banner() const;
  bool is_rewind_held() const;
  void rewind(std::uint32_t ticks);
  void play_on(double seconds);
  void present();
  void stop();
  void slow_down() { slowness_ = slowness_ >= 3 ? 1 : 2 * slowness_; }

  PracticeRun run_;
  std::optional<Trainer> trainer_;
  bool is_waiting_ = true;  // For the player to steer.
  int slowness_;
  double owed_ticks_ = 0;
  double seconds_rewound_ = 0;
  double updated_;
  GameView view_;
  Toolbar toolbar_;
};

}  // namespace pacman::gui
