#pragma once

#include <array>

#include "client/gui/paint/geometry.hpp"

namespace pacman::gui {

// The colours that tell actors apart.
struct Palette {
  std::array<Colour, 5> seats;
  // Blinky, Pinky, Inky, Clyde.
  std::array<Colour, 4> ghosts;
  Colour frightened;
  // Each ghost wears something of its own, so that its outline names it.
  bool accessories = false;
};

inline constexpr Palette usual_palette{
    {rgb(0xffe01b), rgb(0x5df26b), rgb(0xb98aff), rgb(0xf4f4ff), rgb(0x6fb1ff)},
    {rgb(0xff2e3e), rgb(0xff9ee0), rgb(0x2ee6f2), rgb(0xffa53a)},
    rgb(0x3344ff)};

// After Okabe and Ito's set: no two ghosts, and no two seats, differ in red and green alone.
inline constexpr Palette colour_blind_palette{
    {rgb(0xf0e442), rgb(0x56b4e9), rgb(0xd55e00), rgb(0xffffff), rgb(0xcc79a7)},
    {rgb(0xd55e00), rgb(0xe8c4dc), rgb(0x56b4e9), rgb(0x009e73)},
    rgb(0x2230d8),
    true};

// The colours of everything that is not an actor.
namespace ink {
inline constexpr Colour night = rgb(0x04040e);
inline constexpr Colour panel = rgb(0x0b0d24);
inline constexpr Colour edge = rgb(0x3550f0);
inline constexpr Colour rule = rgb(0x242a5c);
inline constexpr Colour text = rgb(0xeef0ff);
inline constexpr Colour quiet = rgb(0x949cd0);
inline constexpr Colour accent = rgb(0xffe01b);
inline constexpr Colour info = rgb(0x5fe3ff);
inline constexpr Colour good = rgb(0x5df28f);
inline constexpr Colour bad = rgb(0xff5d6c);
inline constexpr Colour dot = rgb(0xffd2b4);
}  // namespace ink

}  // namespace pacman::gui
