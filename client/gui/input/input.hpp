#pragma once

#include <optional>
#include <string>

#include "client/gui/paint/geometry.hpp"

namespace pacman::gui {

enum class Command {
  none,
  up,
  left,
  down,
  right,
  confirm,
  back,
  erase,
  previous,
  next,
  pause,
  targets,
  network,
  mute,
  fullscreen,
  screenshot,
};

// One thing that the player did, on any device.
struct Input {
  Command command = Command::none;
  // The key's name, if it was a key: "W", "Left", "F11".
  std::string key;
  // The key or stick is still held from an earlier press.
  bool repeat = false;
  // A stick left a diagonal: the way that remains steers, but is no new step in a menu.
  bool steering_only = false;
  bool from_gamepad = false;
  // What was typed or pasted.
  std::string text;
  // Where the mouse is, if it moved or clicked.
  std::optional<Vec> pointer;
  bool click = false;
  bool drag = false;

  // True of keys that put a character in a text field, where they must do nothing else.
  bool types() const { return key.size() == 1 || key == "Space"; }
};

}  // namespace pacman::gui
