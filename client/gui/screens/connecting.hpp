#pragma once

// The screens between dialling a server and being logged in, and after being turned away.

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// Going back from any of these leaves the server.
class LoginScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

 protected:
  void back() override;
};

class ConnectingScreen : public LoginScreen {
 public:
  explicit ConnectingScreen(Context& context);

  std::string_view name() const override { return "connecting"; }
  void handle(const Input& input) override;
  void draw(Canvas& canvas) override;

 private:
  Page page() const override;
  std::vector<Item> items() override { return {back_button(tr("Cancel"))}; }
  void draw_header(Canvas& canvas, Rect area) override;
  bool shown() const;

  double opened_;
};

class PasswordScreen : public LoginScreen {
 public:
  using LoginScreen::LoginScreen;

  std::string_view name() const override { return "password"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;

  std::string password_;
};

class KeyChangedScreen : public LoginScreen {
 public:
  using LoginScreen::LoginScreen;

  std::string_view name() const override { return "key_changed"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
};

class FailureScreen : public LoginScreen {
 public:
  using LoginScreen::LoginScreen;

  std::string_view name() const override { return "failure"; }
  void update() override;

 private:
  void draw_header(Canvas& canvas, Rect area) override;
  Page page() const override;
  std::vector<Item> items() override;

  std::optional<double> opened_;
};

}  // namespace pacman::gui
