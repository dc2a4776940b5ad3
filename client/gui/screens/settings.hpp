#pragma once

#include <optional>

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class SettingsScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "settings"; }

 private:
  Page page() const override { return {"Settings", "", 22}; }
  std::vector<Item> items() override;
  void draw_header(Canvas& canvas, Rect area) override;
};

class KeysScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "keys"; }
  bool captures(const Input& /*input*/) const override { return awaited_.has_value(); }
  void handle(const Input& input) override;

 private:
  Page page() const override { return {"Keys"}; }
  std::vector<Item> items() override;

  // The command that the next key is for.
  std::optional<Command> awaited_;
};

}  // namespace pacman::gui
