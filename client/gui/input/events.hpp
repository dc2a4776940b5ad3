#pragma once

// What a platform reports of the keyboard, the mouse and the pads: what happened, and not what it
// means.

#include <bitset>
#include <string>
#include <variant>

#include "client/gui/input/keyboard_layout.hpp"
#include "client/gui/input/pad_models.hpp"
#include "client/gui/paint/geometry.hpp"

namespace pacman::gui {

struct PadState {
  // From -100, left or up, to 100.
  Vec stick;
  Vec hat;
  std::bitset<max_pad_buttons> buttons;
};

namespace event {

struct KeyDown {
  std::string place;
  std::string text;  // What it types, if anything.
  bool repeat = false;
  bool shift = false;
  bool control = false;
  bool alt = false;
};
struct KeyUp {
  std::string place;
};
// It was already down when the focus came.
struct KeyHeld {
  std::string place;
};
// Pasted, or composed from several keys.
struct Text {
  std::string text;
};
// The whole text of the field that has the focus, from a system's keyboard that edits it itself.
struct FieldEdited {
  std::string text;
};
struct LayoutChanged {
  KeyboardLayout layout;
};

enum class MouseButton { left, right, back, other };
struct MouseMoved {
  Vec at;
};
// A finger moves sideways, as along a slider. `at` stays level with where it landed.
struct Dragged {
  Vec at;
};
struct MouseDown {
  Vec at;
  MouseButton button = MouseButton::left;
};
struct MouseUp {
  MouseButton button = MouseButton::left;
};
// In notches of a wheel, leftwards and upwards. A touchpad may give parts of one.
struct Scrolled {
  Vec notches;
};

// Once a frame, for each pad that is plugged in.
struct PadPolled {
  unsigned pad = 0;
  PadModel model;
  PadState state;
};
// It may be said again and again.
struct PadUnplugged {
  unsigned pad = 0;
};

struct FocusGained {};
struct FocusLost {};

}  // namespace event

using Event =
    std::variant<event::KeyDown, event::KeyUp, event::KeyHeld, event::Text, event::FieldEdited,
                 event::LayoutChanged, event::MouseMoved, event::Dragged, event::MouseDown,
                 event::MouseUp, event::Scrolled, event::PadPolled, event::PadUnplugged,
                 event::FocusGained, event::FocusLost>;

}  // namespace pacman::gui
