#pragma once

// The screens between knocking at a server and being let in.

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// Going back from any of these ends the visit.
class DoorstepScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

 protected:
  void back() override;
};

class ConnectingScreen : public DoorstepScreen {
 public:
  explicit ConnectingScreen(App& app);

  std::string_view name() const override { return "connecting"; }
  void handle(const Input& input) override;
  void draw(Canvas& canvas) override;

 private:
  Page page() const override;
  std::vector<Item> items() override { return {back_button("Cancel")}; }
  void draw_header(Canvas& canvas, Rect area) override;
  bool shown() const;

  double opened_;
};

class PasswordScreen : public DoorstepScreen {
 public:
  using DoorstepScreen::DoorstepScreen;

  std::string_view name() const override { return "password"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;

  std::string password_;
};

class KeyChangedScreen : public DoorstepScreen {
 public:
  using DoorstepScreen::DoorstepScreen;

  std::string_view name() const override { return "key_changed"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
};

class FailureScreen : public DoorstepScreen {
 public:
  using DoorstepScreen::DoorstepScreen;

  std::string_view name() const override { return "failure"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
};

}  // namespace pacman::gui
