#include "client/gui/screens/title.hpp"

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/host.hpp"
#include "client/gui/screens/join.hpp"
#include "client/gui/screens/replays.hpp"
#include "client/gui/screens/settings.hpp"

namespace pacman::gui {
namespace {

// He is his own C, and the hyphen is the dot that he is about to eat.
void draw_logo(Canvas& canvas, Vec centre, float scale, double now) {
  const float left = std::round(centre.x - 25.5F * scale);
  const float top = std::round(centre.y - 3.5F * scale);
  const auto letters = [&](Vec offset, Shade shade) {
    const TextStyle style{shade, Face::display, Align::left, scale};
    draw_text(canvas, "PA", Vec{left, top} + offset, style);
    draw_text(canvas, "MAN", Vec{left + 27 * scale, top} + offset, style);
  };
  const float depth = std::ceil(scale * 0.45F);
  letters({depth, depth}, rgb(0xb0301c));
  letters({}, {rgb(0xfff485), rgb(0xff9d0a)});
  draw_pacman(Pen(canvas, {left + 18.1F * scale, centre.y}, 0.7F * scale), ink::accent, {1, 0},
              to_float(0.62 + 0.2 * std::sin(now * 5)));
  const Pen dot(canvas, {left + 24 * scale, centre.y}, scale);
  dot.glow(3.5F, ink::dot, 0.5F);
  dot.disc({}, 1.15F, ink::dot);
}

}  // namespace

std::vector<Item> TitleScreen::items() {
  const auto play = [this] { context_.host(protocol::plan_builtin({}).value(), "", true); };
  return {button("Play", play),
          button("Host", [this] { context_.open<HostScreen>(); }),
          button("Join", [this] { context_.open<JoinScreen>(); }),
          button("Replays", [this] { context_.open<ReplaysScreen>(); }),
          button("Settings", [this] { context_.open<SettingsScreen>(); }),
          button("Quit", [this] { context_.quit(); })};
}

void TitleScreen::draw(Canvas& canvas) {
  context_.draw_backdrop(canvas, 0.2F);
  const float unit = canvas.unit();
  const float scale = std::floor(std::min(canvas.size().x / 56, 5.5F * unit));
  const Vec centre = canvas.bounds().centre();
  const Vec logo{centre.x, std::round(centre.y - 68 * unit)};

  // A band of dark behind the logo keeps the maze from running through it.
  const Colour dark = faded(ink::night, 0.9F);
  const Rect band{0, logo.y - 4 * scale, canvas.size().x, 8 * scale};
  canvas.rectangle({0, band.y - 5 * scale, band.width, 5 * scale}, {{}, dark});
  canvas.rectangle(band, dark);
  canvas.rectangle({0, band.bottom(), band.width, 5 * scale}, {dark, {}});
  draw_logo(canvas, logo, scale, context_.now());
  panel_.draw(canvas, {0, centre.y - 20 * unit, canvas.size().x, 110 * unit}, page(), menu_,
              context_.now());
}

}  // namespace pacman::gui
