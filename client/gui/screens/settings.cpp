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
          language_row(),
          slider("volume", tr("Volume"), settings.volume),
          toggle("fullscreen", tr("Fullscreen"), settings.fullscreen)
              .with_help(context_.by_touch() ? Sentence() : tr("F11 does this at any time.")),
          toggle("colour_blind", tr("Colour-blind"), settings.colour_blind)
              .with_help(tr("Other colours, and each ghost wears something of its own.")),
          toggle("less_flashing", tr("Less flashing"), settings.reduced_flashing)
              .with_help(context_.options().wants_less_motion
                             ? tr("Your system asks for this, so it is always on.")
                             : tr("Walls, energizers and scared ghosts do not blink.")),
          navigator_.row_to<AccessScreen>("access", tr("Easier to play"))
              .with_help(tr("Larger text, more contrast and a slower game.")),
          toggle("show_chat", tr("Show chat"), settings.chat)
              .with_help(tr("Off hides what others say, in play too.")),
          navigator_.row_to<KeysScreen>("keys", tr("Keys")),
          navigator_.row_to<GamepadsScreen>("gamepads", tr("Gamepads")),
          back_button()};
}

Item SettingsScreen::language_row() {
  const auto step = [this](int by) {
    const auto place = &context_.wanted_language() - languages.data();
    const Language& next = languages.at((place + languages.size() + by) % languages.size());
    const bool is_systems = &next == &preferred_language(context_.options().system_languages);
    context_.choose_language(is_systems ? "" : std::string(next.code));
  };
  return choice("language", tr("Language"), context_.wanted_language().own_name, step);
}

std::vector<Item> AccessScreen::items() {
  Settings& settings = context_.settings();
  const auto step_cross = [&settings](int by) {
    const int place =
        neighbour({0, 1, 2}, settings.cross ? 2 - int{settings.cross_on_the_left} : 0, by);
    settings.cross = place > 0;
    settings.cross_on_the_left = place == 1;
  };
  const Sentence side = settings.cross_on_the_left ? tr("left cross") : tr("right cross");
  std::vector rows{
      choice("text_size", tr("Text size"), tr("{percent}%", settings.text_size),
             [&settings](int by) {
               settings.text_size = neighbour({100, 125, 150, 200}, settings.text_size, by);
             }),
      toggle("plain_font", tr("Plain font"), settings.plain_font),
      toggle("high_contrast", tr("High contrast"), settings.high_contrast),
      choice("speed", tr("Speed alone"), tr("{percent}%", 100 / settings.slowness),
             [&settings](int by) {
               settings.slowness = neighbour({4, 2, 1}, settings.slowness, by);
             })
          .with_help(tr("A slower game is practice, and does not count."))};
  if (context_.by_touch())
    rows.push_back(
        choice("cross", tr("Steer by"), settings.cross ? side : tr("swipes"), step_cross));
  rows.push_back(back_button());
  return rows;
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
