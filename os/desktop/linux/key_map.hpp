#pragma once

// What X11's keycodes stand for, under the layouts that are loaded.

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <X11/XKBlib.h>

namespace pacman::os {

class KeyMap {
 public:
  explicit KeyMap(::Display* x11);

  // As KeyboardEvent names it. `state` is a key event's: its modifiers and layout.
  std::string place_of(unsigned keycode, unsigned state) const;
  // As Keyboard::layout.
  std::map<std::string, std::vector<std::string>, std::less<>> symbols() const;

 private:
  std::string place_by_position(unsigned keycode) const;
  KeySym keysym_at(unsigned keycode, unsigned state) const;
  std::string character_of(KeySym keysym) const;

  ::Display* x11_;
  std::shared_ptr<XkbDescRec> map_;
};

}  // namespace pacman::os
