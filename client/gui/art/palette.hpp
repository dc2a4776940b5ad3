#pragma once

#include <array>

#include "client/gui/art/neon.hpp"
#include "client/gui/paint/geometry.hpp"

namespace pacman::gui {

inline constexpr int person_colours = 8;
// The first five are far apart. Each later one could be taken for one of those at a glance.
inline constexpr std::array<int, person_colours> person_hues{0, 1, 2, 3, 4, 1, 3, 1};

// The colours that tell actors apart, from each other and from the walls.
struct Palette {
  std::array<Colour, person_colours> people;
  // Blinky, Pinky, Inky, Clyde.
  std::array<Colour, 4> ghosts;
  Colour frightened;
  // A game goes through these, level by level.
  std::array<NeonColours, 4> walls;
  // Each ghost wears something of its own, so that its outline names it.
  bool accessories = false;
};

// Nobody is white, since as a ghost they would pass for a frightened one that is flashing.
inline constexpr Palette usual_palette{{rgb(0xffe01b), rgb(0x5df26b), rgb(0xbf9cff), rgb(0xff6390),
                                        rgb(0x96cdff), rgb(0x00aa77), rgb(0xffaa99), rgb(0x99aa11)},
                                       {rgb(0xff2e3e), rgb(0xff9ee0), rgb(0x2ee6f2), rgb(0xffa53a)},
                                       rgb(0x2230e0),
                                       {{{rgb(0x1f74ff), rgb(0x4a3cff)},
                                         {rgb(0x9a14e6), rgb(0x3c4cff)},
                                         {rgb(0x08a08c), rgb(0x2a70ff)},
                                         {rgb(0xe0148c), rgb(0x7a28f0)}}}};

// With one kind of cone missing there is room for few colours, so the walls give up theirs.
inline constexpr NeonColours bronze{rgb(0x594030), rgb(0x594030)};

// These stay apart under protanopia, deuteranopia and tritanopia, largely by lightness. Only the
// last four people come near a ghost's colour, and the ghosts' accessories tell them from it.
inline constexpr Palette colour_blind_palette{
    {rgb(0xffff3a), rgb(0xa769fe), rgb(0xbc538c), rgb(0x68ac86), rgb(0xaabb11), rgb(0x99ffbb),
     rgb(0xcc99cc), rgb(0x778811)},
    {rgb(0xd60000), rgb(0xdaa7dd), rgb(0x43ffd0), rgb(0xf68f09)},
    rgb(0x110bf8),
    {bronze, bronze, bronze, bronze},
    true};

// Any index has a colour; they repeat after `person_colours`.
constexpr Colour person_colour(const Palette& palette, int index) {
  return palette.people[static_cast<unsigned>(index) % person_colours];
}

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
