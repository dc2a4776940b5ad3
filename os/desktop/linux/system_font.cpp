#include "os/desktop/system_font.hpp"

#include <pango/pangocairo.h>

#include <memory>

namespace pacman::os {
namespace {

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

int measure_text(std::string_view utf8, int size) {
  int width = 0;
  pango_layout_get_pixel_size(shaped(utf8, size).get(), &width, nullptr);
  return width;
}

std::vector<std::uint8_t> render_text(std::string_view utf8, int size, TextBox box) {
  const auto layout = shaped(utf8, size);
  const auto surface = owned(cairo_image_surface_create(CAIRO_FORMAT_A8, box.width, box.height),
                             cairo_surface_destroy);
  const auto pen = owned(cairo_create(surface.get()), cairo_destroy);
  cairo_move_to(pen.get(), 0, box.baseline);
  pango_cairo_show_layout_line(pen.get(), pango_layout_get_line_readonly(layout.get(), 0));
  cairo_surface_flush(surface.get());

  const unsigned char* row = cairo_image_surface_get_data(surface.get());
  std::vector<std::uint8_t> coverage;
  for (int y = 0; y < box.height; ++y, row += cairo_image_surface_get_stride(surface.get()))
    coverage.insert(coverage.end(), row, row + box.width);
  return coverage;
}

}  // namespace pacman::os
