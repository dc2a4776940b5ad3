#include "client/gui/screens/screen.hpp"

#include "client/gui/app.hpp"

namespace pacman::gui {

std::string MenuScreen::focus() const { return menu_.focused() ? menu_.focused()->label : ""; }

void MenuScreen::handle(const Input& input) {
  if (input.command == Command::back && !input.repeat) {
    app_.mixer().play(Effect::menu_move);
    back();
    return;
  }
  const Menu::Outcome outcome = menu_.handle(input);
  if (outcome == Menu::Outcome::ignored) return;
  app_.mixer().play(outcome == Menu::Outcome::picked ? Effect::menu_pick : Effect::menu_move);
}

void MenuScreen::draw(Canvas& canvas) {
  app_.draw_backdrop(canvas);
  draw_header(canvas, panel_.draw(canvas, canvas.bounds(), page(), menu_, app_.now()));
}

void MenuScreen::back() { app_.close(); }

Item MenuScreen::back_button(std::string label) {
  return button(std::move(label), [this] { back(); });
}

}  // namespace pacman::gui
