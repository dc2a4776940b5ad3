#include "client/gui/input/keys.hpp"

#include <span>

namespace pacman::gui {
namespace {

struct Meaning {
  std::string_view key;
  Command command;
};

constexpr Meaning fixed[] = {
    {"Up", Command::up},           {"Left", Command::left},      {"Down", Command::down},
    {"Right", Command::right},     {"Enter", Command::confirm},  {"Escape", Command::back},
    {"Backspace", Command::erase}, {"F11", Command::fullscreen}, {"F12", Command::screenshot},
};

// These hold unless the player gives the key another job.
constexpr Meaning spare[] = {
    {"Space", Command::confirm},   {",", Command::previous},    {".", Command::next},
    {"PageUp", Command::previous}, {"PageDown", Command::next}, {"Numpad8", Command::up},
    {"Numpad4", Command::left},    {"Numpad2", Command::down},  {"Numpad6", Command::right},
    {"C", Command::chat},
};

constexpr std::string_view place_prefix = "place:";

Command look_up(std::span<const Meaning> meanings, std::string_view key) {
  for (const Meaning& meaning : meanings) {
    if (meaning.key == key) return meaning.command;
  }
  return Command::none;
}

std::size_t slot_of(Command command) {
  return std::find_if(bindables.begin(), bindables.end(),
                      [command](const Bindable& each) { return each.command == command; }) -
         bindables.begin();
}

std::string binding_for_place(std::size_t slot, const std::string& place) {
  const bool same_on_any_layout = place.size() > 1;
  if (same_on_any_layout || place == bindables[slot].usual_key) return place;
  return std::string(place_prefix) + place;
}

std::string place_named_by(std::string_view binding, const KeyboardLayout& layout) {
  if (!binding.starts_with(place_prefix)) return layout.place_of(binding);
  return std::string(binding.substr(place_prefix.size()));
}

}  // namespace

Keys::Keys() {
  for (std::size_t slot = 0; slot < bindings_.size(); ++slot) {
    bindings_[slot] = bindables[slot].usual_key;
  }
}

std::optional<std::size_t> Keys::slot_chosen_for(std::string_view place,
                                                 const KeyboardLayout& layout) const {
  for (std::size_t slot = 0; slot < bindings_.size(); ++slot) {
    if (!is_usual(slot) && place_named_by(bindings_[slot], layout) == place) return slot;
  }
  return std::nullopt;
}

std::string Keys::place_in(std::size_t slot, const KeyboardLayout& layout) const {
  if (is_usual(slot) && !slot_chosen_for(bindings_[slot], layout)) return bindings_[slot];
  return place_named_by(bindings_[slot], layout);
}

Command Keys::command_for(std::string_view place, const KeyboardLayout& layout) const {
  if (const Command command = look_up(fixed, place); command != Command::none) return command;
  if (const std::optional slot = slot_chosen_for(place, layout)) return bindables[*slot].command;
  for (std::size_t slot = 0; slot < bindings_.size(); ++slot) {
    if (place_in(slot, layout) == place) return bindables[slot].command;
  }
  if (const Command command = look_up(spare, place); command != Command::none) return command;
  for (std::size_t slot = 0; slot < bindings_.size(); ++slot) {
    if (place_named_by(bindings_[slot], layout) == place) return bindables[slot].command;
  }
  return Command::none;
}

Sentence Keys::label_for(Command command, const KeyboardLayout& layout) const {
  const std::string place = place_in(slot_of(command), layout);
  return command_for(place, layout) == command ? layout.label_at(place) : tr("no key");
}

const std::string& Keys::binding_of(Command command) const {
  return bindings_.at(slot_of(command));
}

bool Keys::bind(Command command, const std::string& binding) {
  if (binding.empty() || look_up(fixed, binding) != Command::none) return false;
  std::string& own = bindings_.at(slot_of(command));
  const std::string old = own;
  std::replace(bindings_.begin(), bindings_.end(), binding, old);
  own = binding;
  return true;
}

bool Keys::bind_place(Command command, const std::string& place, const KeyboardLayout& layout) {
  if (place.empty() || look_up(fixed, place) != Command::none) return false;
  const std::size_t own = slot_of(command);
  const Keys before = *this;
  for (std::size_t slot = 0; slot < bindings_.size(); ++slot) {
    if (before.place_in(slot, layout) != place) continue;
    bindings_[slot] = binding_for_place(slot, before.place_in(own, layout));
  }
  bindings_.at(own) = binding_for_place(own, place);
  return true;
}

std::optional<std::string> parse_binding(std::string_view spelling) {
  if (!spelling.starts_with(place_prefix)) return key_named(spelling);
  const std::optional place = key_named(spelling.substr(place_prefix.size()));
  return place && place->size() == 1 ? std::string(place_prefix) + *place : place;
}

Command fixed_command_for(std::string_view place) { return look_up(fixed, place); }

}  // namespace pacman::gui
