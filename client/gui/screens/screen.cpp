#include "client/gui/screens/screen.hpp"

#include "client/gui/menu/text_field.hpp"
#include "client/gui/screens/context.hpp"

namespace pacman::gui {

Screen::Screen(Context& context) : context_(context), navigator_(context.navigator()) {}

Sentence MenuScreen::focus() const { return menu_.focused() ? menu_.focused()->label : Sentence(); }

Sentence MenuScreen::value() const {
  const Item* row = menu_.focused();
  return row != nullptr && row->kind == Item::Kind::choice ? row->value : Sentence();
}

Sentence MenuScreen::summary() const {
  const Page shown = page();
  return Sentence::join("\n", {shown.title, shown.text});
}

bool MenuScreen::captures(const Input& input) const { return typing() && TextField::takes(input); }

void MenuScreen::handle(const Input& input) {
  if (input.command == Command::back && !input.repeat) {
    context_.mixer().play(Effect::menu_move);
    back();
    return;
  }
  const bool scrolls = input.device.kind == Device::Kind::mouse && steers(input.command);
  if (scrolls && context_.by_touch()) {
    menu_.hold_still();
    panel_.scroll(input.command == Command::up ? -1 : 1);
    return;
  }
  const Menu::Reaction reaction = menu_.handle(input);
  if (reaction == Menu::Reaction::ignored) return;
  context_.mixer().play(reaction == Menu::Reaction::picked ? Effect::menu_pick : Effect::menu_move);
}

void MenuScreen::draw(Canvas& canvas) {
  context_.draw_backdrop(canvas);
  draw_behind(canvas);
  const auto order = Canvas::Flip::to_reading_order(canvas, canvas.bounds());
  const PagePlaces places =
      panel_.draw(canvas, canvas.bounds(), page(), menu_, context_.now(), context_.finger_size());
  beside_ = {canvas.on_screen(places.header), canvas.on_screen(places.side)};
  if (places.header.height > 0) draw_header(canvas, places.header);
  if (places.side.height > 0) draw_side(canvas, places.side);
}

void MenuScreen::focus_on(const std::string& id) {
  menu_.focus_on(id);
  menu_.follow_focus();
}

void MenuScreen::back() { navigator_.close(); }

Item MenuScreen::back_button(Sentence label) {
  return button("back", std::move(label), [this] { back(); });
}

}  // namespace pacman::gui
