#pragma once

// What the player means, as the screens take it. Controls makes it from a platform's events.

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
  chat,
  targets,
  network,
  mute,
  fullscreen,
  screenshot,
  paste,
};

constexpr bool steers(Command command) {
  return command == Command::up || command == Command::left || command == Command::down ||
         command == Command::right;
}

// What one person can play with. The keyboard is two: the keys that can be bound, and the arrows
// with all the rest.
struct Device {
  enum class Kind { arrows, bound_keys, mouse, pad };

  Kind kind = Kind::arrows;
  unsigned pad = 0;

  friend bool operator==(Device, Device) = default;
};

// One thing that the player did, on any device.
struct Input {
  Command command = Command::none;
  // The key's place, if it was a key: "W", "Left", "F11". See KeyboardLayout.
  std::string key;
  // The key or stick is still held from an earlier press.
  bool repeat = false;
  Device device;
  // The number of a pad's button, whether or not it has a job.
  std::optional<unsigned> button;
  // What was typed or pasted.
  std::string text;
  // The text takes the place of all that is in the field.
  bool replaces = false;
  // Where the mouse is, if it moved or clicked.
  std::optional<Vec> pointer;
  bool click = false;
  bool drag = false;

  bool from_pad() const { return device.kind == Device::Kind::pad; }
};

}  // namespace pacman::gui
