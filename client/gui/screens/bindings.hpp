#pragma once

// Where the player chooses which key and which button does what.

#include <optional>

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// Picking a row waits for a press, which is then bound to the row's command.
class BindingScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  bool captures(const Input& /*input*/) const override { return awaited_.has_value(); }
  void handle(const Input& input) override;

 protected:
  // False if the input is not of the kind that this screen binds.
  virtual bool bind(Command command, const Input& input) = 0;
  // `prompt` takes the place of `bound` during the wait.
  Item binding_row(const auto& bindable, const Sentence& bound, const Sentence& prompt,
                   const Sentence& help);

 private:
  std::optional<Command> awaited_;
};

class KeysScreen : public BindingScreen {
 public:
  using BindingScreen::BindingScreen;

  std::string_view name() const override { return "keys"; }

 private:
  Page page() const override { return {tr("Keys")}; }
  std::vector<Item> items() override;
  bool bind(Command command, const Input& input) override;
};

// Shows the buttons of the pad that was pressed last.
class GamepadsScreen : public BindingScreen {
 public:
  using BindingScreen::BindingScreen;

  std::string_view name() const override { return "gamepads"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
  bool bind(Command command, const Input& input) override;
};

}  // namespace pacman::gui
