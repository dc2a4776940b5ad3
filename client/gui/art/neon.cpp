#include "client/gui/art/neon.hpp"

#include <array>

namespace pacman::gui {
namespace {

// In maze pixels.
constexpr float reach = 6.5F;
constexpr float tube_width = 1;

constexpr int farthest = 127;

// What a pixel shows at one distance from a line: shares of the tube's colour, and of white.
struct Tone {
  float colour;
  float white;
};

Tone tone_at(float distance, float scale) {
  const float away = std::abs(distance);
  const float half_tube = std::max(tube_width * scale, 1.3F) / 2;
  const float tube = std::clamp(half_tube + 0.5F - away * scale, 0.F, 1.F);
  const float fading = 1 - away / reach;
  const float halo = 0.5F * fading * fading * fading;
  const float body = distance > 0 ? 0.09F : 0;
  return {tube + (1 - tube) * (halo + body), 0.2F * tube};
}

}  // namespace

NeonWalls::NeonWalls(const WallGrid& grid, int tile)
    : tile_(tile),
      margin_(tile / 2),
      width_(grid.width * tile + 2 * margin_),
      height_(grid.height * tile + 2 * margin_),
      distances_(static_cast<std::size_t>(width_) * height_, -farthest) {
  // Deep inside a thick wall, no line is near enough to tell which side a pixel is on.
  for (int y = 0; y < grid.height * tile; ++y) {
    const int row = y / tile;
    for (int x = 0; x < grid.width; ++x) {
      if (grid.wall(x, row) && grid.wall(x + 1, row) && grid.wall(x, row + 1) &&
          grid.wall(x + 1, row + 1)) {
        std::fill_n(&distances_[(y + margin_ + tile / 2) * width_ + x * tile + margin_ + tile / 2],
                    tile, farthest);
      }
    }
  }
  const float scale = to_float(tile) / tile_pixels;
  const Vec shift{to_float(margin_), to_float(margin_)};
  for (const Outline& outline : trace_walls(grid)) {
    Vec from = outline.back();
    for (const Vec to : outline) {
      measure(from * scale + shift, to * scale + shift);
      from = to;
    }
  }
}

void NeonWalls::measure(Vec from, Vec to) {
  const float radius = reach * to_float(tile_) / tile_pixels;
  const float steps_a_pixel = farthest / radius;
  const Vec along = normalized(to - from);
  const float span = length(to - from);
  const int left = std::max(0, static_cast<int>(std::min(from.x, to.x) - radius));
  const int right = std::min(width_ - 1, static_cast<int>(std::max(from.x, to.x) + radius));
  const int top = std::max(0, static_cast<int>(std::min(from.y, to.y) - radius));
  const int bottom = std::min(height_ - 1, static_cast<int>(std::max(from.y, to.y) + radius));
  for (int y = top; y <= bottom; ++y) {
    std::int8_t* row = &distances_[static_cast<std::size_t>(y) * width_];
    for (int x = left; x <= right; ++x) {
      const Vec offset = Vec{to_float(x) + 0.5F, to_float(y) + 0.5F} - from;
      const Vec away = offset - along * std::clamp(dot(offset, along), 0.F, span);
      const float squared = dot(away, away) * steps_a_pixel * steps_a_pixel;
      if (squared >= to_float(row[x] * row[x])) continue;
      const float steps = std::sqrt(squared);
      row[x] = static_cast<std::int8_t>(dot(offset, clockwise(along)) > 0 ? steps : -steps);
    }
  }
}

const std::shared_ptr<const Picture>& NeonWalls::picture(NeonColours colours) {
  if (!newer_.picture || newer_.colours != colours) {
    std::swap(newer_, older_);
    if (!newer_.picture || newer_.colours != colours) newer_ = {colours, paint(colours)};
  }
  return newer_.picture;
}

std::shared_ptr<const Picture> NeonWalls::paint(NeonColours colours) const {
  std::array<Tone, 2 * farthest + 1> tones{};
  for (int i = 0; i < std::ssize(tones); ++i) {
    tones[i] = tone_at(to_float(i - farthest) * reach / farthest, to_float(tile_) / tile_pixels);
  }
  auto picture = std::make_shared<Picture>(width_, height_);
  std::array<Colour, tones.size()> shades;
  for (int y = 0; y < height_; ++y) {
    const Colour tube = mix(colours.top, colours.bottom, to_float(y) / to_float(height_));
    for (std::size_t i = 0; i < tones.size(); ++i) {
      shades[i] = light(lighter(tube, tones[i].white), tones[i].colour);
    }
    for (int x = 0; x < width_; ++x) {
      picture->at(x, y) = shades[distances_[static_cast<std::size_t>(y) * width_ + x] + farthest];
    }
  }
  return picture;
}

}  // namespace pacman::gui
