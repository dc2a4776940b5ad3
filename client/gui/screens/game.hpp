#pragma once

// A game in progress, and the menu over it.

#include "client/gui/invite/invitation_card.hpp"
#include "client/gui/screens/play_buttons.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/screens/steering.hpp"
#include "client/gui/screens/watching.hpp"

namespace pacman::gui {

class GameScreen : public Screen {
 public:
  explicit GameScreen(Context& context);

  std::string_view name() const override { return "game"; }
  // What Enter would do, if anything.
  Sentence focus() const override;
  bool steering() const override { return true; }
  void update() override;
  void handle(const Input& input) override;
  void hold() override;
  void look_away() override;
  void draw(Canvas& canvas) override;
  const Toolbar* toolbar() const override { return &toolbar_; }

 private:
  std::optional<PlayButtons::Offer> offer() const;

  void watch_for_intermission();

  std::optional<int> cleared_level_;
  Steering steering_;
  PlayButtons buttons_;
  WatchControls watch_{context_};
  Toolbar toolbar_;
  InvitationCard card_;
};

// Stops the game if all its players are at this window. Otherwise it goes on, unless the owner
// stops it for everybody.
class PauseScreen : public MenuScreen {
 public:
  explicit PauseScreen(Context& context);

  std::string_view name() const override { return "pause"; }
  void handle(const Input& input) override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void back() override;
  void pause();
  bool holds_game() const;
  Sentence help_with_keys() const;

  bool asked_to_pause_ = false;
};

}  // namespace pacman::gui
