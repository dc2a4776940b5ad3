#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/gui/input/events.hpp"
#include "client/gui/input/gamepad.hpp"
#include "client/gui/input/keys.hpp"

namespace pacman::gui {

// Turns a platform's events into inputs, and knows what is being held.
class Controls {
 public:
  // It follows both as they change.
  Controls(const Keys& keys, const PadButtons& buttons) : keys_(keys), buttons_(buttons) {}

  // `now` is in seconds.
  std::vector<Input> translate(const Event& event, double now);

  struct Held {
    Device device;
    std::string key;
    unsigned pad_control = 0;
    Command way = Command::none;
  };
  // The directions that are still held, on any device, oldest first.
  const std::vector<Held>& held() const { return held_; }
  // For any other command: whether a key or a button for it is still down.
  bool is_down(Command command) const;
  // Where the mouse's button went down, while it is.
  std::optional<Vec> pressed_at() const { return pressed_at_; }
  const KeyboardLayout& layout() const { return layout_; }
  // Null unless it is plugged in.
  const PadModel* pad_model(unsigned pad) const;
  // The pad that was pressed last, or else any. Null if there is none.
  const PadModel* newest_pad_model() const;
  // Where the last input came from: the mouse, until there has been one.
  Device device_in_use() const { return device_in_use_; }

 private:
  using Inputs = std::vector<Input>;

  struct Pad {
    PadModel model;
    Gamepad gamepad;
    // A direction that is held repeats, as a key does.
    std::optional<Gamepad::Change> repeating;
    double next_repeat = 0;
  };

  Inputs on(const event::KeyDown& key);
  Inputs on(const event::KeyUp& key);
  Inputs on(const event::KeyHeld& key);
  Inputs on(const event::Text& text);
  Inputs on(const event::FieldEdited& edited);
  Inputs on(const event::LayoutChanged& changed);
  Inputs on(const event::MouseMoved& mouse);
  Inputs on(const event::Dragged& finger);
  Inputs on(const event::MouseDown& mouse);
  Inputs on(const event::MouseUp& mouse);
  Inputs on(const event::Scrolled& scrolled);
  Inputs on(const event::PadPolled& polled);
  Inputs on(const event::PadUnplugged& unplugged);
  Inputs on(event::FocusGained);
  Inputs on(event::FocusLost);

  Command command_for(const event::KeyDown& key) const;
  Device device_of(const std::string& place) const;
  void hold_key(const std::string& place);
  void let_go(const std::function<bool(const Held&)>& which);
  Inputs follow_pad(Device device, Pad& pad, const PadState& state);

  const Keys& keys_;
  const PadButtons& buttons_;
  KeyboardLayout layout_;
  double now_ = 0;
  bool focused_ = true;
  std::vector<Held> held_;
  std::vector<Held> others_down_;
  Device device_in_use_{Device::Kind::mouse};
  std::optional<Vec> pressed_at_;
  float notches_ = 0;
  std::map<unsigned, Pad> pads_;
  unsigned newest_pad_ = 0;
};

}  // namespace pacman::gui
