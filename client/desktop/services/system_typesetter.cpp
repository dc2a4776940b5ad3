#include "client/desktop/services/system_typesetter.hpp"

#include <algorithm>
#include <cmath>

#include "os/desktop/system_font.hpp"

namespace pacman::desktop {
namespace {

// One layer of a line: `colour_of` picks it from each pixel.
gui::Picture layer_of(std::string_view utf8, int size, int width, auto colour_of) {
  const auto pixels = [size](float ems) {
    return static_cast<int>(std::lround(gui::to_float(size) * ems));
  };
  gui::Picture picture(width, pixels(gui::Typesetter::height));
  const os::TextBox box{picture.width, picture.height, pixels(gui::Typesetter::ascent)};
  const std::vector<os::TextPixel> text = os::render_text(utf8, size, box);
  std::transform(text.begin(), text.end(), picture.pixels.begin(), colour_of);
  return picture;
}

}  // namespace

gui::Picture SystemTypesetter::set(std::string_view utf8, int size) {
  return layer_of(utf8, size, width(utf8, size), [](os::TextPixel pixel) {
    return gui::Colour{pixel.letter, pixel.letter, pixel.letter, pixel.letter};
  });
}

gui::Picture SystemTypesetter::set_emoji(std::string_view utf8, int size) {
  const gui::Picture emoji = layer_of(utf8, size, width(utf8, size), [](os::TextPixel pixel) {
    return gui::Colour{pixel.red, pixel.green, pixel.blue, pixel.alpha};
  });
  const bool blank = std::all_of(emoji.pixels.begin(), emoji.pixels.end(),
                                 [](gui::Colour pixel) { return pixel.a == 0; });
  return blank ? gui::Picture(0, 0) : emoji;
}

int SystemTypesetter::width(std::string_view utf8, int size) {
  constexpr int widest = 4000;
  constexpr std::size_t most_remembered = 2000;
  if (recent_widths_.size() > most_remembered) recent_widths_.clear();
  const auto [entry, is_new] = recent_widths_.try_emplace({size, std::string(utf8)});
  if (is_new) entry->second = std::clamp(os::measure_text(utf8, size), 1, widest);
  return entry->second;
}

}  // namespace pacman::desktop
