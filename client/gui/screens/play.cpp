#include "client/gui/screens/play.hpp"

#include <cctype>

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"

namespace pacman::gui {
namespace {

std::string label_of(Mode mode) {
  std::string label = mode_label(mode, true);
  label[0] = static_cast<char>(std::toupper(label[0]));
  return label;
}

}  // namespace

PlayScreen::PlayScreen(Context& context)
    : MenuScreen(context),
      picker_(context, context.settings().game, context.options().people == 1) {
  menu_.set_items(PlayScreen::items());
  menu_.focus_on(label_of(context.settings().game.mode));
}

Page PlayScreen::page() const { return GamePicker::page("Play"); }

Item PlayScreen::mode_row(Mode mode) {
  GamePreferences game = context_.settings().game;
  game.mode = mode;
  std::string detail = mode_info(mode).has_winner ? "against bots" : "";
  if (!protocol::is_standard(game.choice())) add_part(detail, "custom");
  return button(label_of(mode),
                [this, mode] {
                  context_.settings().game.mode = mode;
                  context_.play(picker_.plan());
                })
      .with_value(detail)
      .with_help(mode_summary(mode, true));
}

std::vector<Item> PlayScreen::items() {
  std::vector<Item> rows;
  for (std::size_t each = 0; each < mode_table.size(); ++each)
    rows.push_back(mode_row(static_cast<Mode>(each)));
  rows.push_back(button("Options", [this] {
                   context_.open<SoloOptionsScreen>(picker_);
                 }).with_help("Other rules and mazes, lives, and the bots' skill."));
  rows.push_back(button("Friends on the sofa", [this] {
                   context_.gather(picker_.plan_for_company());
                 }).with_help("Up to five at this screen, with the arrows, W A S D and pads."));
  rows.push_back(back_button());
  return rows;
}

std::vector<Item> SoloOptionsScreen::items() {
  std::vector<Item> rows = picker_.main_rows();
  rows.push_back(button("Start", [this] { context_.play(picker_.plan()); }));
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
