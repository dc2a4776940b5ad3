#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <pacman/sentence.hpp>

#include "client/gui/input/input.hpp"
#include "client/gui/input/keyboard_layout.hpp"

namespace pacman::gui {

// A command whose key the player may choose.
struct Bindable {
  Command command;
  // Its name in the settings file, and on the screen.
  std::string_view id;
  Msgid label;
  std::string_view usual_key;
};

inline constexpr std::array<Bindable, 8> bindables{{
    {Command::up, "up", msgid("control", "Up"), "W"},
    {Command::left, "left", msgid("control", "Left"), "A"},
    {Command::down, "down", msgid("control", "Down"), "S"},
    {Command::right, "right", msgid("control", "Right"), "D"},
    {Command::pause, "pause", msgid("control", "Pause"), "P"},
    {Command::targets, "targets", msgid("control", "Ghosts' targets"), "T"},
    {Command::network, "network", msgid("control", "Network graphs"), "N"},
    {Command::mute, "mute", msgid("control", "Mute"), "M"},
}};

// Which key does what. The arrows, Enter, Escape, Backspace, F11 and F12 are fixed, so that no
// choice of keys can lock anybody out of the menus.
//
// A binding is as the settings file has it. "Z" is the key that types Z, and "place:Z" the key at
// that place. A command's usual key is its place, and also its letter if that has no other job.
class Keys {
 public:
  Keys();

  Command command_for(std::string_view place, const KeyboardLayout& layout = {}) const;
  // What is printed on the command's key.
  Sentence label_for(Command command, const KeyboardLayout& layout) const;
  const std::string& binding_of(Command command) const;

  // Both give false if the key is a fixed one. A command that had the key takes this one's old key.
  bool bind(Command command, const std::string& binding);
  bool bind_place(Command command, const std::string& place, const KeyboardLayout& layout);

  friend bool operator==(const Keys&, const Keys&) = default;

 private:
  bool is_usual(std::size_t slot) const { return bindings_[slot] == bindables[slot].usual_key; }
  std::optional<std::size_t> slot_chosen_for(std::string_view place,
                                             const KeyboardLayout& layout) const;
  std::string place_in(std::size_t slot, const KeyboardLayout& layout) const;

  std::array<std::string, bindables.size()> bindings_;
};

// A binding as we store it, however a person spells it. Nothing if there is no such key.
std::optional<std::string> parse_binding(std::string_view spelling);
// None unless the key is a fixed one.
Command fixed_command_for(std::string_view place);

}  // namespace pacman::gui
