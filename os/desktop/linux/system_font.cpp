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
  // The desktop may ask for subpixel smoothing, whose coloured fringes cannot be tinted.
  const auto options = owned(cairo_font_options_create(), cairo_font_options_destroy);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context.get(), options.get());

  auto layout = owned(pango_layout_new(context.get()), g_object_unref);
  const auto font =
      owned(pango_font_description_from_string(size < least_bold_size ? "Sans" : "Sans Bold"),
            pango_font_description_free);
  const auto text = owned(g_utf8_make_valid(utf8.data(), std::ssize(utf8)), g_free);
  pango_font_description_set_absolute_size(font.get(), size * PANGO_SCALE);
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  // An Arabic name at the start of an English sentence must not turn the sentence round.
  pango_layout_set_auto_dir(layout.get(), FALSE);
  pango_layout_set_text(layout.get(), text.get(), -1);
  return layout;
}

// Cairo's pixels: premultiplied alpha, red, green and blue, from the high byte down.
std::vector<std::uint32_t> painted(PangoLayout* layout, TextBox box, double grey) {
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(box.width) * box.height);
  const auto surface = owned(cairo_image_surface_create_for_data(
                                 reinterpret_cast<unsigned char*>(pixels.data()),
                                 CAIRO_FORMAT_ARGB32, box.width, box.height, 4 * box.width),
                             cairo_surface_destroy);
  const auto pen = owned(cairo_create(surface.get()), cairo_destroy);
  cairo_set_source_rgb(pen.get(), grey, grey, grey);
  cairo_move_to(pen.get(), 0, box.baseline);
  pango_cairo_show_layout_line(pen.get(), pango_layout_get_line_readonly(layout, 0));
  cairo_surface_finish(surface.get());
  return pixels;
}

}  // namespace

int measure_text(std::string_view utf8, int size) {
  int width = 0;
  pango_layout_get_pixel_size(shaped(utf8, size).get(), &width, nullptr);
  return width;
}

// An emoji keeps its colours under any pen, so whatever differs between two pens is a letter.
std::vector<TextPixel> render_text(std::string_view utf8, int size, TextBox box) {
  const auto layout = shaped(utf8, size);
  const std::vector<std::uint32_t> in_white = painted(layout.get(), box, 1);
  const std::vector<std::uint32_t> in_black = painted(layout.get(), box, 0);
  const auto byte = [](std::uint32_t value) { return static_cast<std::uint8_t>(value); };

  std::vector<TextPixel> pixels;
  pixels.reserve(in_black.size());
  for (std::size_t i = 0; i < in_black.size(); ++i) {
    const std::uint32_t argb = in_black[i];
    const std::uint8_t letter = byte(in_white[i] - argb);
    pixels.push_back(
        {letter, byte(argb >> 16), byte(argb >> 8), byte(argb), byte((argb >> 24) - letter)});
  }
  return pixels;
}

}  // namespace pacman::os
