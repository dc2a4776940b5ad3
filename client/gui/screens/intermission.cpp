#include "client/gui/screens/intermission.hpp"

#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game.hpp"
#include "client/gui/view/intermission.hpp"

namespace pacman::gui {

IntermissionScreen::IntermissionScreen(Context& context, int number)
    : Screen(context), number_(number), began_(context.now()) {
  context.visit()->request(protocol::SetPaused{});
  context.mixer().stop_game_sounds();
  context.mixer().play(Effect::intermission);
}

double IntermissionScreen::seconds() const { return context_.now() - began_; }

void IntermissionScreen::end() {
  context_.mixer().stop_game_sounds();
  context_.visit()->request(protocol::SetPaused{.paused = false});
  navigator_.close();
}

void IntermissionScreen::update() {
  if (seconds() >= intermission_seconds) end();
}

// A hand that is still steering does not mean to skip it.
void IntermissionScreen::handle(const Input& input) {
  const bool is_press = input.click || (input.command != Command::none && !input.repeat);
  if (is_press && (!steers(input.command) || seconds() > 1)) end();
}

void IntermissionScreen::look_away() {
  context_.mixer().stop_game_sounds();
  navigator_.close();
  navigator_.open<PauseScreen>();
}

void IntermissionScreen::draw(Canvas& canvas) {
  draw_intermission(canvas, number_, seconds(), *context_.look().palette);
  draw_text(canvas, context_.by_touch() ? tr("Tap to skip") : tr("Enter skips it"),
            {canvas.bounds().centre().x, canvas.size().y - 14 * canvas.unit()},
            {ink::quiet, Face::text, Align::centre});
}

}  // namespace pacman::gui
