#pragma once

#include <functional>
#include <string>

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// Asks for a name, closes, and hands it on. Going back hands on nothing.
class NameScreen : public MenuScreen {
 public:
  using Taker = std::function<void(const std::string& name)>;
  // An empty field stands for `present`.
  NameScreen(Context& context, Sentence title, std::string present, Taker take,
             Sentence question = tr("What shall the others call you?"));

  std::string_view name() const override { return "name"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void finish();

  Sentence title_;
  Sentence question_;
  std::string present_;
  Taker take_;
  std::string typed_;
};

}  // namespace pacman::gui
