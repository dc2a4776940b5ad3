#include "client/gui/view/roll_call.hpp"

#include <array>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

void draw_roll_call(Canvas& canvas, Vec centre, double seconds, const Palette& palette) {
  constexpr std::array habits{msgid("a ghost", "is on your tail"), msgid("a ghost", "cuts you off"),
                              msgid("a ghost", "helps Blinky"),
                              msgid("a ghost", "loses his nerve")};
  constexpr double turn = 3;
  const int who = static_cast<int>(seconds / turn) % ghost_count;
  const float age = to_float(std::fmod(seconds, turn));
  const float opacity = std::min({1.F, 4 * age, 4 * (to_float(turn) - age)});
  const float unit = canvas.unit();
  const Vec size = roll_call_size * unit;
  const Rect card{std::floor(centre.x - size.x / 2), std::floor(centre.y - size.y / 2), size.x,
                  size.y};
  canvas.rounded_rectangle(card, 5 * unit, faded(ink::night, 0.9F));
  draw_ghost(Pen(canvas, card.corner() + Vec{13, 12} * unit, unit, opacity), palette,
             {.who = who, .stride = age * 3});
  TextStyle style{.shade = faded(palette.ghosts[who], opacity),
                  .max_width = card.width - 26 * unit};
  draw_text(canvas, role_name(static_cast<Role>(who)), card.corner() + Vec{25, 3} * unit, style);
  style.shade = faded(ink::quiet, opacity);
  draw_text(canvas, habits[who], card.corner() + Vec{25, 13} * unit, style);
}

}  // namespace pacman::gui
