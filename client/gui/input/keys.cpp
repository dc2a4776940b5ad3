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
    {"PageUp", Command::previous}, {"PageDown", Command::next},
};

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

}  // namespace

Keys::Keys() {
  for (std::size_t i = 0; i < keys_.size(); ++i) keys_[i] = bindables[i].usual_key;
}

Command Keys::command_for(std::string_view key) const {
  for (std::size_t i = 0; i < keys_.size(); ++i) {
    if (keys_[i] == key) return bindables[i].command;
  }
  const Command command = look_up(fixed, key);
  return command != Command::none ? command : look_up(spare, key);
}

const std::string& Keys::key_for(Command command) const { return keys_.at(slot_of(command)); }

bool Keys::bind(Command command, const std::string& key) {
  if (key.empty() || look_up(fixed, key) != Command::none) return false;
  std::string& slot = keys_.at(slot_of(command));
  const std::string old = slot;
  std::replace(keys_.begin(), keys_.end(), key, old);
  slot = key;
  return true;
}

}  // namespace pacman::gui
