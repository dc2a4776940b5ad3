#include "client/desktop/services/system_typesetter.hpp"

#include <algorithm>
#include <cmath>

#include "os/desktop/system_font.hpp"

namespace pacman::desktop {

gui::Picture SystemTypesetter::set(std::string_view utf8, int size) {
  gui::Picture picture(width(utf8, size), size * 3 / 2);
  const auto baseline = static_cast<int>(std::lround(static_cast<float>(size) * ascent));
  const std::vector<std::uint8_t> coverage =
      os::render_text(utf8, size, {picture.width, picture.height, baseline});
  std::transform(coverage.begin(), coverage.end(), picture.pixels.begin(), [](std::uint8_t ink) {
    return gui::Colour{ink, ink, ink, ink};
  });
  return picture;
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
