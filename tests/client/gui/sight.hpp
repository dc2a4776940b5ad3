#pragma once

// How far apart two colours look, with all three kinds of cone or with one missing.

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

#include "client/gui/paint/geometry.hpp"

namespace pacman::test {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

struct Sight {
  const char* name;
  Matrix of_linear_rgb;
};

inline constexpr Sight usual_sight{"usual", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}};
// From Machado, Oliveira and Fernandes (2009), at full severity.
inline constexpr Sight protanopia{
    "protanopia", {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}}};
inline constexpr Sight deuteranopia{
    "deuteranopia", {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}}};
inline constexpr Sight tritanopia{
    "tritanopia", {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}};

inline Triple transformed(const Matrix& matrix, Triple in) {
  Triple out;
  std::transform(matrix.begin(), matrix.end(), out.begin(), [in](Triple row) {
    return std::clamp(row[0] * in[0] + row[1] * in[1] + row[2] * in[2], 0.0, 1.0);
  });
  return out;
}

// CIELAB, with a and b as one number whose length is the chroma and whose angle is the hue.
struct Lab {
  double lightness;
  std::complex<double> ab;
};

inline Lab seen(gui::Colour colour, const Sight& sight) {
  const auto linear = [](int byte) {
    const double level = byte / 255.0;
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
  };
  constexpr Matrix to_xyz_over_white{
      {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
  const Triple rgb{linear(colour.r), linear(colour.g), linear(colour.b)};
  const auto [x, y, z] = transformed(to_xyz_over_white, transformed(sight.of_linear_rgb, rgb));
  const auto f = [](double t) { return t > 0.008856 ? std::cbrt(t) : 7.787 * t + 16.0 / 116; };
  return {116 * f(y) - 16, {500 * (f(x) - f(y)), 200 * (f(y) - f(z))}};
}

// CIEDE2000.
inline double difference(gui::Colour first, gui::Colour second, const Sight& sight) {
  constexpr double degree = std::numbers::pi / 180;
  const auto vividness = [](double chroma) { return 1 / std::sqrt(1 + std::pow(25 / chroma, 7)); };
  Lab one = seen(first, sight);
  Lab two = seen(second, sight);
  const double stretch = 1.5 - vividness((std::abs(one.ab) + std::abs(two.ab)) / 2) / 2;
  one.ab.real(one.ab.real() * stretch);
  two.ab.real(two.ab.real() * stretch);

  const double turn = std::arg(two.ab * std::conj(one.ab));
  const double hue = std::fmod(std::arg(one.ab) + turn / 2 + 360 * degree, 360 * degree);
  const double chroma = (std::abs(one.ab) + std::abs(two.ab)) / 2;
  const double off_grey = std::pow((one.lightness + two.lightness) / 2 - 50, 2);
  const double hue_weight = 1 - 0.17 * std::cos(hue - 30 * degree) + 0.24 * std::cos(2 * hue) +
                            0.32 * std::cos(3 * hue + 6 * degree) -
                            0.2 * std::cos(4 * hue - 63 * degree);
  const double blueness = std::exp(-std::pow((hue / degree - 275) / 25, 2));

  const double l =
      (two.lightness - one.lightness) / (1 + 0.015 * off_grey / std::sqrt(20 + off_grey));
  const double c = (std::abs(two.ab) - std::abs(one.ab)) / (1 + 0.045 * chroma);
  const double h = 2 * std::sqrt(std::abs(one.ab * two.ab)) * std::sin(turn / 2) /
                   (1 + 0.015 * chroma * hue_weight);
  return std::sqrt(l * l + c * c + h * h -
                   2 * vividness(chroma) * std::sin(60 * degree * blueness) * c * h);
}

}  // namespace pacman::test
