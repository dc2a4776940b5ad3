#include "client/gui/watch/scrubber.hpp"

#include "client/gui/art/sprites.hpp"

namespace pacman::gui {
namespace {

// Each kind has a shape of its own, for those who cannot tell the colours apart.
void draw_mark(Canvas& canvas, Vec at, Highlight::Kind kind) {
  const float unit = canvas.unit();
  switch (kind) {
    case Highlight::Kind::ghost_eaten: return canvas.disc(at, 1.4F * unit, ink::info);
    case Highlight::Kind::death: return draw_cross(Pen(canvas, at, 0.7F * unit), ink::bad);
    case Highlight::Kind::caught: return canvas.ring(at, 2.2F * unit, unit, ink::accent);
    case Highlight::Kind::level:
      return canvas.rectangle({at.x - unit / 2, at.y - 4 * unit, unit, 8 * unit}, ink::good);
    case Highlight::Kind::end: return;
  }
}

}  // namespace

void draw_scrubber(Canvas& canvas, Rect area, const Playback& playback,
                   const std::vector<Highlight>& highlights) {
  const float unit = canvas.unit();
  const Vec head{area.x + area.width * playback.share(), area.centre().y};
  canvas.rounded_rectangle({area.x, head.y - unit, head.x - area.x + unit, 2 * unit}, unit,
                           ink::edge);
  const int dots = static_cast<int>((area.right() - head.x) / (5 * unit));
  for (int dot = 0; dot <= dots; ++dot) {
    canvas.rectangle({area.right() - (to_float(dot) * 5 + 1) * unit, head.y - unit / 2, unit, unit},
                     ink::dot);
  }
  // In a long game they would cover each other, and the lesser ones give way.
  for (const Highlight::Kind kind : {Highlight::Kind::ghost_eaten, Highlight::Kind::level,
                                     Highlight::Kind::caught, Highlight::Kind::death}) {
    float taken = area.x - 3 * unit;
    for (const Highlight& highlight : highlights) {
      const float x = area.x + area.width * playback.share_of(highlight.tick);
      if (highlight.kind != kind || x < taken + 3 * unit || x > area.right()) continue;
      draw_mark(canvas, {x, head.y}, kind);
      taken = x;
    }
  }
  draw_pacman(Pen(canvas, head, 0.7F * unit), ink::accent, {1, 0}, 0.75F);
}

}  // namespace pacman::gui
