#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace pacman::gui {

inline constexpr float pi = std::numbers::pi_v<float>;

constexpr float to_float(auto number) { return static_cast<float>(number); }

struct Vec {
  float x = 0;
  float y = 0;

  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
  friend constexpr bool operator==(Vec, Vec) = default;
};

constexpr float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
// A quarter turn clockwise, as seen on a screen whose y grows downwards.
constexpr Vec clockwise(Vec v) { return {-v.y, v.x}; }
inline float length(Vec v) { return std::sqrt(dot(v, v)); }
inline Vec normalized(Vec v) { return v * (1 / std::max(length(v), 1e-6F)); }
inline Vec polar(float radians) { return {std::cos(radians), std::sin(radians)}; }
inline Vec rounded(Vec v) { return {std::round(v.x), std::round(v.y)}; }

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Vec corner() const { return {x, y}; }
  constexpr Vec centre() const { return {x + width / 2, y + height / 2}; }
  constexpr bool contains(Vec p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  constexpr Rect inset(float by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
  friend constexpr bool operator==(Rect, Rect) = default;
};

constexpr bool overlap(Rect a, Rect b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

// Premultiplied by its alpha, so that one blend mode both paints and, at alpha 0, adds light.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), 255};
}

constexpr Colour mix(Colour from, Colour to, float share) {
  const int weight = static_cast<int>(std::clamp(share, 0.F, 1.F) * 256);
  const auto channel = [weight](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - weight) + b * weight) >> 8);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

constexpr Colour faded(Colour colour, float opacity) { return mix({}, colour, opacity); }
constexpr Colour lighter(Colour colour, float by) {
  return mix(colour, {colour.a, colour.a, colour.a, colour.a}, by);
}
constexpr Colour darker(Colour colour, float by) { return mix(colour, {0, 0, 0, colour.a}, by); }
// Brightens what is under it and hides nothing.
constexpr Colour light(Colour colour, float strength) {
  return faded({colour.r, colour.g, colour.b, 0}, strength);
}

}  // namespace pacman::gui
