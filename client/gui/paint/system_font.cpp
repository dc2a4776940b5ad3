#include "client/gui/paint/system_font.hpp"

#include <pango/pangocairo.h>

#include <map>
#include <memory>
#include <string>

namespace pacman::gui {
namespace {

constexpr int widest = 4000;
constexpr std::size_t most_remembered = 2000;

template <typename T, typename Release>
std::unique_ptr<T, Release> owned(T* object, Release release) {
  return {object, release};
}

// Pango rather than sf::Font, which neither joins Arabic letters, nor orders Hebrew ones, nor looks
// beyond one font file.
auto shaped(std::string_view utf8, int size) {
  const auto context =
      owned(pango_font_map_create_context(pango_cairo_font_map_get_default()), g_object_unref);
  auto layout = owned(pango_layout_new(context.get()), g_object_unref);
  const auto font =
      owned(pango_font_description_from_string("Sans Bold"), pango_font_description_free);
  const auto text = owned(g_utf8_make_valid(utf8.data(), std::ssize(utf8)), g_free);
  pango_font_description_set_absolute_size(font.get(), size * PANGO_SCALE);
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  pango_layout_set_text(layout.get(), text.get(), -1);
  return layout;
}

}  // namespace

int width_in_system_font(std::string_view utf8, int size) {
  thread_local std::map<std::pair<int, std::string>, int> widths;
  if (widths.size() > most_remembered) widths.clear();
  const auto [entry, is_new] = widths.try_emplace({size, std::string(utf8)});
  if (is_new) pango_layout_get_pixel_size(shaped(utf8, size).get(), &entry->second, nullptr);
  return std::clamp(entry->second, 1, widest);
}

Picture set_in_system_font(std::string_view utf8, int size) {
  const auto layout = shaped(utf8, size);
  Picture picture(width_in_system_font(utf8, size), size * 3 / 2);
  const auto surface =
      owned(cairo_image_surface_create(CAIRO_FORMAT_A8, picture.width, picture.height),
            cairo_surface_destroy);
  const auto pen = owned(cairo_create(surface.get()), cairo_destroy);
  cairo_move_to(pen.get(), 0, std::round(to_float(size) * system_font_ascent));
  pango_cairo_show_layout_line(pen.get(), pango_layout_get_line_readonly(layout.get(), 0));
  cairo_surface_flush(surface.get());

  const unsigned char* coverage = cairo_image_surface_get_data(surface.get());
  const int stride = cairo_image_surface_get_stride(surface.get());
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const unsigned char ink = coverage[y * stride + x];
      picture.at(x, y) = {ink, ink, ink, ink};
    }
  }
  return picture;
}

}  // namespace pacman::gui
