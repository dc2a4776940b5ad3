#include "client/gui/input/pad_buttons.hpp"

namespace pacman::gui {
namespace {

std::map<Command, unsigned> all_buttons(const PadButtons& bindings, const PadModel& model) {
  const auto chosen = bindings.chosen.find(model.name);
  auto all = chosen != bindings.chosen.end() ? chosen->second : std::map<Command, unsigned>();
  for (const PadButton& usual : usual_buttons(model)) {
    const auto takes_it = [&](const auto& other) { return other.second == usual.number; };
    if (std::none_of(all.begin(), all.end(), takes_it)) all.emplace(usual.command, usual.number);
  }
  return all;
}

}  // namespace

Command PadButtons::command_for(const PadModel& model, unsigned button) const {
  for (const auto& [command, number] : all_buttons(*this, model)) {
    if (number == button) return command;
  }
  return Command::none;
}

std::optional<unsigned> PadButtons::button_for(const PadModel& model, Command command) const {
  const std::map all = all_buttons(*this, model);
  return all.contains(command) ? std::optional(all.at(command)) : std::nullopt;
}

Sentence PadButtons::label_for(const PadModel& model, Command command) const {
  const std::optional button = button_for(model, command);
  if (!button) return steers(command) ? tr("stick") : tr("no button");
  for (const PadButton& usual : usual_buttons(model)) {
    if (usual.number == *button && !usual.label.english.empty()) return usual.label;
  }
  return tr("Button {number}", *button);
}

bool PadButtons::bind(const PadModel& model, Command command, unsigned button) {
  const Command other = command_for(model, button);
  const std::optional old = button_for(model, command);
  if (other == Command::confirm && !old) return false;
  std::map<Command, unsigned>& own = chosen[model.name];
  own.erase(other);
  if (other != Command::none && old) own[other] = *old;
  own[command] = button;
  return true;
}

}  // namespace pacman::gui
