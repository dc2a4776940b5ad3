#include "client/gui/screens/host.hpp"

#include "client/gui/screens/context.hpp"

namespace pacman::gui {

std::vector<Item> HostScreen::items() {
  const auto start = [this] {
    context_.host(protocol::plan_builtin(picker_.game()).value(), password_, false);
  };
  std::vector<Item> rows = picker_.items();
  rows.push_back(
      text_field("Password", password_, longest_password).hidden().with_placeholder("none"));
  rows.push_back(
      button("Start", start).with_help("Friends on your network will see the game under Join."));
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
