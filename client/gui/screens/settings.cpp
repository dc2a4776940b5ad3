#include "client/gui/screens/settings.hpp"

#include "client/gui/art/sprites.hpp"
#include "client/gui/screens/bindings.hpp"
#include "client/gui/screens/context.hpp"

namespace pacman::gui {

SettingsScreen::SettingsScreen(Context& context) : MenuScreen(context) {
  if (!context.settings().name.empty()) menu_.pass_field();
}

std::vector<Item> SettingsScreen::items() {
  Settings& settings = context_.settings();
  const bool usable = settings.name.empty() || protocol::clean_name(settings.name);
  return {text_field("name", tr("Name"), settings.name, protocol::max_name_length)
              .with_placeholder(tr("Player"))
              .with_help(usable ? tr("What others see, from the next game that you host or join.")
                                : tr("A name needs a letter, a number or a symbol.")),
          slider("volume", tr("Volume"), settings.volume),
          toggle("fullscreen", tr("Fullscreen"), settings.fullscreen)
              .with_help(context_.by_touch() ? Sentence() : tr("F11 does this at any time.")),
          toggle("colour_blind", tr("Colour-blind"), settings.colour_blind)
              .with_help(tr("Other colours, and each ghost wears something of its own.")),
          toggle("less_flashing", tr("Less flashing"), settings.reduced_flashing)
              .with_help(tr("Walls, energizers and scared ghosts do not blink.")),
          toggle("show_chat", tr("Show chat"), settings.chat)
              .with_help(tr("Off hides what others say, in play too.")),
          navigator_.row_to<KeysScreen>("keys", tr("Keys")),
          navigator_.row_to<GamepadsScreen>("gamepads", tr("Gamepads")),
          back_button()};
}

// The cast, in the chosen colours.
void SettingsScreen::draw_header(Canvas& canvas, Rect area) {
  const Palette& palette = *context_.look().palette;
  const float unit = canvas.unit();
  const auto pen = [&](int place) {
    return Pen(canvas, area.centre() + Vec{(to_float(place) - 3.5F) * 19 * unit, -unit},
               1.1F * unit);
  };
  for (int who = 0; who < ghost_count; ++who) {
    draw_ghost(pen(who), palette,
               {.who = who, .stride = to_float(std::fmod(context_.now() * 2, 1))});
    draw_pacman(pen(ghost_count + who), person_colour(palette, who), {1, 0}, 0.8F);
  }
}

}  // namespace pacman::gui
