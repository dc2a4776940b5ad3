#include "client/gui/screens/settings.hpp"

#include "client/gui/art/sprites.hpp"
#include "client/gui/screens/bindings.hpp"
#include "client/gui/screens/context.hpp"

namespace pacman::gui {

std::vector<Item> SettingsScreen::items() {
  Settings& settings = context_.settings();
  const bool usable = settings.name.empty() || protocol::clean_name(settings.name);
  return {text_field("Name", settings.name, protocol::max_name_length)
              .with_placeholder(settings.player_name())
              .with_help(usable ? "What others see, from the next game that you host or join."
                                : "A name needs something to see, and no control characters."),
          slider("Volume", settings.volume),
          toggle("Fullscreen", settings.fullscreen)
              .with_help(context_.by_touch() ? "" : "F11 does this at any time."),
          toggle("Colour-blind", settings.colour_blind)
              .with_help("Other colours, and each ghost wears something of its own."),
          toggle("Less flashing", settings.reduced_flashing)
              .with_help("Walls, energizers and scared ghosts do not blink."),
          toggle("Show chat", settings.chat).with_help("Off hides what others say, in play too."),
          button("Keys", [this] { context_.open<KeysScreen>(); }),
          button("Gamepads", [this] { context_.open<GamepadsScreen>(); }),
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
