#include "tests/client/gui/simulator/picture_file.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "client/gui/art/palette.hpp"

namespace pacman::test {
namespace {

using gui::Colour;
using gui::Vec;

constexpr std::array channels{&Colour::r, &Colour::g, &Colour::b, &Colour::a};

void fill(gui::Picture& screen, const gui::Picture& texture, const gui::Vertex* corners) {
  const auto cross = [](Vec one, Vec other) { return one.x * other.y - one.y * other.x; };
  const Vec a = corners[0].position;
  const Vec b = corners[1].position;
  const Vec c = corners[2].position;
  const float area = cross(b - a, c - a);
  const auto within = [](float at, int size) {
    return std::clamp(static_cast<int>(at), 0, size - 1);
  };
  for (int y = within(std::min({a.y, b.y, c.y}), screen.height);
       y <= within(std::max({a.y, b.y, c.y}), screen.height); ++y) {
    for (int x = within(std::min({a.x, b.x, c.x}), screen.width);
         x <= within(std::max({a.x, b.x, c.x}), screen.width); ++x) {
      // A little off the centre, so that no pixel lies on the edge that two triangles share.
      const Vec at{gui::to_float(x) + 0.503F, gui::to_float(y) + 0.511F};
      const std::array weights{cross(b - at, c - at) / area, cross(c - at, a - at) / area,
                               cross(a - at, b - at) / area};
      if (!(weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0)) continue;
      const Vec texel = corners[0].texel * weights[0] + corners[1].texel * weights[1] +
                        corners[2].texel * weights[2];
      const Colour source =
          texture.at(within(texel.x, texture.width), within(texel.y, texture.height));
      const auto shade = [&](auto channel) {
        float tint = 0;
        for (std::size_t corner = 0; corner < 3; ++corner)
          tint += weights[corner] * gui::to_float(corners[corner].colour.*channel);
        return tint * gui::to_float(source.*channel) / 255;
      };
      const float kept = 1 - shade(&Colour::a) / 255;
      for (const auto channel : channels) {
        std::uint8_t& level = screen.at(x, y).*channel;
        level = static_cast<std::uint8_t>(
            std::min(255.F, shade(channel) + kept * gui::to_float(level)));
      }
    }
  }
}

}  // namespace

void save_picture(const gui::Canvas& canvas, const std::filesystem::path& file) {
  gui::Picture screen(static_cast<int>(canvas.size().x), static_cast<int>(canvas.size().y));
  std::ranges::fill(screen.pixels, gui::ink::night);
  for (const gui::Batch& batch : canvas.batches()) {
    for (std::size_t first = batch.first; first < batch.first + batch.count; first += 3)
      fill(screen, *batch.picture, &canvas.vertices()[first]);
  }
  std::ofstream out(file, std::ios::binary);
  out << "P6 " << screen.width << ' ' << screen.height << " 255\n";
  for (const Colour pixel : screen.pixels) {
    for (const std::uint8_t channel : {pixel.r, pixel.g, pixel.b})
      out.put(static_cast<char>(channel));
  }
}

}  // namespace pacman::test
