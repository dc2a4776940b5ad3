#include "client/gui/screens/host.hpp"

#include "client/gui/screens/context.hpp"

namespace pacman::gui {

HostScreen::HostScreen(Context& context)
    : MenuScreen(context), picker_(context, context.settings().game) {}

std::vector<Item> HostScreen::items() {
  std::vector<Item> rows = picker_.main_rows();
  rows.push_back(text_field("password", tr("Password"), password_, longest_password)
                     .hidden()
                     .with_placeholder(tr("none")));
  rows.push_back(
      button("start", tr("Start"), [this] {
        navigator_.host(picker_.plan(), password_);
      }).with_help(tr("Opens the lobby, with a link to send. You can change the game there.")));
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
