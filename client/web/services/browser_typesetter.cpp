#include "client/web/services/browser_typesetter.hpp"

#include "client/web/browser.hpp"

namespace pacman::web {

using gui::Colour;
using gui::Picture;

// Emoji keep their colours whatever the ink, so the letters are where white and black ink differ.
Picture BrowserTypesetter::set(std::string_view utf8, int size) {
  Picture letters = render(utf8, size, true);
  const Picture in_black = render(utf8, size, false);
  std::ranges::transform(
      letters.pixels, in_black.pixels, letters.pixels.begin(), [](Colour white, Colour black) {
        const auto cover = static_cast<std::uint8_t>(std::max(white.r - black.r, 0));
        return Colour{cover, cover, cover, cover};
      });
  return letters;
}

Picture BrowserTypesetter::set_emoji(std::string_view utf8, int size) {
  Picture emoji = render(utf8, size, false);
  const auto is_black = [](Colour pixel) { return pixel.r == 0 && pixel.g == 0 && pixel.b == 0; };
  if (std::ranges::all_of(emoji.pixels, is_black)) return {0, 0};
  std::ranges::transform(
      emoji.pixels, set(utf8, size).pixels, emoji.pixels.begin(),
      [](Colour pixel, Colour letter) { return letter.a > 0 ? Colour{} : pixel; });
  return emoji;
}

int BrowserTypesetter::width(std::string_view utf8, int size) {
  constexpr int widest = 4000;
  return std::clamp(browser::text_width(utf8, size), 1, widest);
}

Picture BrowserTypesetter::render(std::string_view utf8, int size, bool white) {
  const auto pixels = [size](float ems) {
    return static_cast<int>(std::lround(gui::to_float(size) * ems));
  };
  Picture picture(width(utf8, size), pixels(height));
  browser::text_render(utf8, size, white, picture.width, picture.height, pixels(ascent),
                       picture.pixels.data());
  for (Colour& pixel : picture.pixels) {
    pixel = faded(Colour{pixel.r, pixel.g, pixel.b, 255}, gui::to_float(pixel.a) / 255);
  }
  return picture;
}

}  // namespace pacman::web
