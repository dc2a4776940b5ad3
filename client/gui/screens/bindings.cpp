#include "client/gui/screens/bindings.hpp"

#include "client/gui/screens/context.hpp"

namespace pacman::gui {

void BindingScreen::handle(const Input& input) {
  if (!awaited_) {
    MenuScreen::handle(input);
  } else if (!input.repeat) {
    if (bind(*awaited_, input) || input.command == Command::back || input.click) awaited_.reset();
  }
}

Item BindingScreen::binding_row(const auto& bindable, const Sentence& bound, const Sentence& prompt,
                                const Sentence& help) {
  const Command command = bindable.command;
  const bool waiting = awaited_ == command;
  return button("bind " + std::string(bindable.id), bindable.label,
                [this, command] { awaited_ = command; })
      .with_value(waiting ? prompt : bound)
      .with_help(waiting ? tr("Esc keeps the old one.") : help);
}

bool KeysScreen::bind(Command command, const Input& input) {
  if (input.key.empty() || input.command == Command::back) return false;
  if (!context_.settings().keys.bind_place(command, input.key, context_.controls().layout())) {
    context_.toasts().show(tr("{key} has a job that cannot be changed.", input.key));
  }
  return true;
}

std::vector<Item> KeysScreen::items() {
  Keys& keys = context_.settings().keys;
  std::vector<Item> rows;
  rows.reserve(bindables.size() + 2);
  for (const Bindable& each : bindables) {
    rows.push_back(binding_row(each, keys.label_for(each.command, context_.controls().layout()),
                               tr("press a key"),
                               tr("Enter, then the new key. The arrows always steer too.")));
  }
  rows.push_back(button("reset_them_all", tr("Reset them all"), [&keys] { keys = {}; }));
  rows.push_back(back_button());
  return rows;
}

bool GamepadsScreen::bind(Command command, const Input& input) {
  const PadModel* model = context_.controls().pad_model(input.device.pad);
  if (!input.button || model == nullptr) return false;
  if (!context_.settings().pad_buttons.bind(*model, command, *input.button)) {
    context_.toasts().show(tr("That button chooses in menus. Give Choose another one first."));
  }
  return true;
}

Page GamepadsScreen::page() const {
  if (!context_.settings().gamepads) return {tr("Gamepads")};
  const PadModel* model = context_.controls().newest_pad_model();
  return {tr("Gamepads"), model != nullptr ? model->name : tr("None is plugged in.")};
}

std::vector<Item> GamepadsScreen::items() {
  PadButtons& buttons = context_.settings().pad_buttons;
  std::vector<Item> rows{
      toggle("use_gamepads", tr("Use gamepads"), context_.settings().gamepads)
          .with_help(
              tr("Turn them off if something steers by itself. The keyboard turns them on."))};
  if (const PadModel* model = context_.controls().newest_pad_model()) {
    for (const PadBindable& each : pad_bindables) {
      rows.push_back(binding_row(each, buttons.label_for(*model, each.command),
                                 tr("press a button"),
                                 tr("Choose it, then press the new button.")));
    }
    rows.push_back(button("reset_them_all", tr("Reset them all"),
                          [&buttons, pad = model->name] { buttons.chosen.erase(pad); }));
  }
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
