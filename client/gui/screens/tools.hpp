#pragma once

// The buttons of the screen below, as a menu, for a pad.

#include "client/gui/menu/toolbar.hpp"
#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

class ToolsScreen : public MenuScreen {
 public:
  ToolsScreen(Context& context, Sentence title, const Screen& below)
      : MenuScreen(context), title_(std::move(title)), tools_(below.toolbar()->items()) {}

  std::string_view name() const override { return "tools"; }

 private:
  Page page() const override { return {.title = title_, .width = 200}; }
  std::vector<Item> items() override;

  Sentence title_;
  std::vector<Item> tools_;
};

}  // namespace pacman::gui
