#pragma once

#include <array>
#include <string>
#include <string_view>

#include "client/gui/input/input.hpp"

namespace pacman::gui {

// A command whose key the player may choose.
struct Bindable {
  Command command;
  // Its name in the settings file, and on the screen.
  std::string_view id;
  std::string_view label;
  std::string_view usual_key;
};

inline constexpr std::array<Bindable, 8> bindables{{
    {Command::up, "up", "Up", "W"},
    {Command::left, "left", "Left", "A"},
    {Command::down, "down", "Down", "S"},
    {Command::right, "right", "Right", "D"},
    {Command::pause, "pause", "Pause", "P"},
    {Command::targets, "targets", "Ghosts' targets", "T"},
    {Command::network, "network", "Network graphs", "N"},
    {Command::mute, "mute", "Mute", "M"},
}};

// Which key does what. The arrows, Enter, Escape, Backspace, F11 and F12 are fixed, so that no
// choice of keys can lock anybody out of the menus.
class Keys {
 public:
  Keys();

  Command command_for(std::string_view key) const;
  const std::string& key_for(Command command) const;
  // False if the key is a fixed one. A command that had the key takes this one's old key.
  bool bind(Command command, const std::string& key);

  friend bool operator==(const Keys&, const Keys&) = default;

 private:
  std::array<std::string, bindables.size()> keys_;
};

}  // namespace pacman::gui
