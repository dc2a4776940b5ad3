#include "client/gui/screens/change_game.hpp"

#include <utility>

#include "client/gui/screens/context.hpp"

namespace pacman::gui {

ChangeGameScreen::ChangeGameScreen(Context& context)
    : MenuScreen(context),
      chosen_(context.settings().game),
      picker_(context, chosen_, context.visit()->solo()) {
  const client::RoomView& room = *context.visit()->room();
  picker_.adopt({room.game, room.maze});
  // The bots that a lone player gets without asking are not a choice to remember.
  const int bots = std::exchange(chosen_.options().bots, usual_bots);
  if (picker_.plan().options.bots != bots) chosen_.options().bots = bots;
  at_first_ = picker_.plan();
}

std::vector<Item> ChangeGameScreen::items() {
  std::vector<Item> rows = picker_.main_rows();
  rows.push_back(button("done", tr("Done"), [this] { apply(); }));
  rows.push_back(button("cancel", tr("Cancel"), [this] { navigator_.close(); }));
  return rows;
}

// As on every other screen of choices, going back keeps them.
void ChangeGameScreen::back() { apply(); }

void ChangeGameScreen::apply() {
  const protocol::GamePlan plan = picker_.plan();
  const bool same_choice = static_cast<const protocol::GameChoice&>(plan) == at_first_;
  if (!same_choice || (!protocol::is_builtin_maze(plan.maze_name) && plan.maze != at_first_.maze)) {
    context_.settings().game = chosen_;
    context_.visit()->request(protocol::SetGame{.game = protocol::encode_game(plan)});
  }
  navigator_.close();
}

}  // namespace pacman::gui
