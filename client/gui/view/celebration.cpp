#include "client/gui/view/celebration.hpp"

#include <array>
#include <random>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

constexpr float longest_fall = 3.5F;

// One piece of confetti.
struct Scrap {
  explicit Scrap(std::minstd_rand& random) {
    const auto share = [&] { return to_float(random() % 1000) / 1000; };
    across = share();
    // Most come in the first burst.
    const float lateness = share();
    delay = lateness * lateness * (to_float(celebration_seconds) - longest_fall);
    fall = longest_fall * (0.55F + 0.45F * share());
    phase = 2 * pi * share();
    spin = 3 + 5 * share();
  }

  float across;
  float delay;
  float fall;
  float phase;
  float spin;
};

}  // namespace

void draw_celebration(Canvas& canvas, Rect area, Colour winner, double seconds, const Look& look) {
  const std::array colours{winner, lighter(winner, 0.5F), winner, ink::text, winner, ink::info};
  const float unit = canvas.unit();
  const Rect field = area.inset(9 * unit);
  const std::size_t count = look.reduced_flashing ? 50 : 160;
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the same scraps in every frame.
  std::minstd_rand random;
  for (std::size_t i = 0; i < count; ++i) {
    const Scrap scrap(random);
    const float age = to_float(seconds) - scrap.delay;
    const float fallen = age / scrap.fall;
    if (fallen <= 0 || fallen >= 1) continue;

    const float turn = scrap.phase + (look.reduced_flashing ? 0 : scrap.spin * age);
    const Vec at{field.x + scrap.across * field.width + 5 * unit * std::sin(scrap.phase + 2 * age),
                 field.y + fallen * field.height};
    const Vec along = polar(turn) * 2.4F;
    const Vec side = clockwise(along) * (0.15F + 0.4F * std::abs(std::cos(1.7F * turn)));
    const float opacity = std::min({1.F, 12 * fallen, 5 * (1 - fallen)});
    Pen(canvas, at, unit, opacity)
        .fill({along + side, side - along, (along + side) * -1, along - side}, {},
              colours[i % colours.size()]);
  }
}

void draw_podium(Canvas& canvas, Rect area, const std::vector<Medallist>& medallists,
                 double seconds) {
  constexpr std::array columns{0.F, -1.F, 1.F};
  constexpr std::array heights{21.F, 15.F, 11.F};
  constexpr std::array metals{rgb(0xffc21e), rgb(0xc4cce8), rgb(0xd08a4a)};
  const float unit = canvas.unit();
  const float width = std::floor(std::min(area.width / 3, 84 * unit));
  const float floor = area.bottom() - 13 * unit;
  for (std::size_t place = 0; place < std::min(medallists.size(), columns.size()); ++place) {
    const auto& [name, colour] = medallists[place];
    const float x = std::round(area.centre().x + columns[place] * width);
    const Rect step{x - width / 2 + unit, floor - heights[place] * unit, width - 2 * unit,
                    heights[place] * unit};
    canvas.rounded_rectangle(step, 2 * unit,
                             {faded(metals[place], 0.5F), faded(metals[place], 0.12F)});
    draw_text(canvas, place + 1, {x, step.y + 2 * unit}, {ink::text, Face::display, Align::centre});
    draw_text(canvas, name, {x, floor + 3 * unit},
              {colour, Face::text, Align::centre, 0, step.width});
    if (place == 0) {
      draw_champion(canvas, {x, step.y - 13 * unit}, unit, colour, seconds);
    } else {
      draw_pacman(Pen(canvas, {x, step.y - 7 * unit}, unit), colour, {-columns[place], 0}, 0.7F);
    }
  }
}

void draw_champion(Canvas& canvas, Vec centre, float scale, Colour colour, double seconds) {
  constexpr float hops_a_second = 2;
  const float beat = to_float(std::min(seconds, celebration_seconds)) * hops_a_second;
  const float height = std::abs(std::sin(pi * beat));
  const Vec body = centre + Vec{0, (6 - 4 * height) * scale};
  draw_pacman(Pen(canvas, body, scale), colour, {1, 0}, 0.7F - 0.5F * height);
  draw_crown(Pen(canvas, body + Vec{-0.5F, -8.2F - 1.5F * height} * scale, 0.9F * scale));
}

}  // namespace pacman::gui
