#include "client/gui/screens/host.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/question.hpp"

namespace pacman::gui {

HostScreen::HostScreen(Context& context)
    : MenuScreen(context), picker_(context, context.settings().game) {}

std::vector<Item> HostScreen::items() {
  if (!has_last_room_)
    has_last_room_ = !context_.platform().hosting.saved_players(/*alone=*/false).empty();
  std::vector<Item> rows = picker_.main_rows();
  rows.push_back(text_field("password", tr("Password"), password_, longest_password)
                     .hidden()
                     .with_placeholder(tr("none")));
  rows.push_back(
      button("start", tr("Start"), [this] {
        has_last_room_.reset();
        picker_.read_file_again();
        navigator_.host(picker_.plan(), password_);
      }).with_help(tr("Opens the lobby, with a link to send. You can change the game there.")));
  if (*has_last_room_) {
    rows.push_back(
        button("last_room", tr("Reopen the last room"), [this] { reopen_last_room(); })
            .with_help(
                tr("Its game, wins and bans come back. Set its password above, if you want one.")));
  }
  rows.push_back(back_button());
  return rows;
}

void HostScreen::reopen_last_room() {
  const auto reopen = [this] {
    has_last_room_.reset();
    navigator_.host_last_room(picker_.plan(), password_);
  };
  if (!password_.empty() || !context_.platform().hosting.last_room_had_password()) return reopen();
  navigator_.open<QuestionScreen>(
      Question{tr("Reopen with no password?"),
               tr("This room had a password. With none, anyone on your network can come in."),
               tr("Go back and type it"), tr("Use no password")},
      reopen);
}

}  // namespace pacman::gui
