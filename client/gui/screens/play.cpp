#include "client/gui/screens/play.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/mazes.hpp"
#include "client/gui/screens/practice.hpp"

namespace pacman::gui {

PlayScreen::PlayScreen(Context& context)
    : MenuScreen(context),
      picker_(context, context.settings().game, context.options().people == 1) {
  menu_.set_items(PlayScreen::items());
  menu_.focus_on(std::string(mode_info(context.settings().game.mode).name));
}

Page PlayScreen::page() const {
  return GamePicker::page(tr("Play"), warning_before_new_game(context_));
}

Item PlayScreen::mode_row(Mode mode) {
  GamePreferences game = context_.settings().game;
  game.mode = mode;
  Sentence detail = has_winner(mode) ? tr("against bots") : Sentence();
  if (!protocol::is_standard(game.choice())) add_part(detail, tr("custom"));
  return button(std::string(mode_info(mode).name),
                has_winner(mode) ? mode_info(mode).title : msgid("Solo"),
                [this, mode] {
                  context_.settings().game.mode = mode;
                  picker_.read_file_again();
                  navigator_.play(picker_.plan());
                })
      .with_value(detail)
      .with_help(mode_help(mode, true));
}

std::vector<Item> PlayScreen::items() {
  std::vector<Item> rows;
  rows.reserve(mode_table.size());
  for (std::size_t each = 0; each < mode_table.size(); ++each)
    rows.push_back(mode_row(static_cast<Mode>(each)));
  rows.push_back(button("options", tr("Options"), [this] {
                   navigator_.open<SoloOptionsScreen>(picker_);
                 }).with_help(tr("Other rules and mazes, lives, and the bots' skill.")));
  rows.push_back(navigator_.row_to<PracticeMenuScreen>("practice", tr("Practice"))
                     .with_help(tr("Any level, rewinding, slow motion, and patterns to learn.")));
  rows.push_back(navigator_.row_to<MazesScreen>("mazes", tr("Your mazes"))
                     .with_help(tr("Draw one, play it and send it.")));
  if (context_.visit() == nullptr) {
    rows.push_back(
        button("friends_on_the_sofa", tr("Friends on the sofa"), [this] {
          picker_.read_file_again();
          navigator_.gather(picker_.plan_for_company());
        }).with_help(tr("Up to five at this screen, with the arrows, W A S D and pads.")));
  }
  rows.push_back(back_button());
  return rows;
}

Sentence warning_before_new_game(Context& context) {
  return context.navigator().can_continue() ? tr("A new game ends your saved one.") : Sentence();
}

void add_continue_row(Context& context, std::vector<Item>& rows) {
  if (!context.navigator().can_continue()) return;
  rows.push_back(button("continue", tr("Continue"), [&context] {
    context.navigator().continue_game(GamePicker(context, context.settings().game).plan());
  }));
}

std::vector<Item> SoloOptionsScreen::items() {
  std::vector<Item> rows = picker_.main_rows();
  rows.push_back(button("start", tr("Start"), [this] {
    picker_.read_file_again();
    navigator_.play(picker_.plan());
  }));
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
