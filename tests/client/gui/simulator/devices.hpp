#pragma once

// Keyboards and pads, as a platform would describe them.

#include <initializer_list>

#include "client/gui/input/events.hpp"

namespace pacman::test {

inline gui::KeyboardLayout azerty() {
  return {{{"Q", {"A", "a"}},
           {"W", {"Z", "z"}},
           {"A", {"Q", "q"}},
           {"Z", {"W", "w"}},
           {";", {"M", "m"}},
           {"M", {",", "?"}},
           {",", {";", "."}},
           {"2", {"é", "2"}}}};
}

inline gui::KeyboardLayout dvorak() {
  return {{{"W", {","}},
           {"S", {"O"}},
           {"D", {"E"}},
           {"R", {"P"}},
           {"P", {"L"}},
           {"V", {"K"}},
           {",", {"W"}},
           {".", {"V"}},
           {";", {"S"}},
           {"H", {"D"}}}};
}

inline gui::KeyboardLayout russian() {
  return {{{"W", {"Ц", "ц"}}, {"A", {"Ф", "ф"}}, {"V", {"М", "м"}}, {"I", {"Ш", "ш"}}}};
}

inline gui::PadModel xbox_pad() { return {"Microsoft X-Box 360 pad", 0x045e, 11}; }

inline gui::PadState pressing(std::initializer_list<unsigned> buttons) {
  gui::PadState state;
  for (const unsigned button : buttons) state.buttons.set(button);
  return state;
}

}  // namespace pacman::test
