#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace pacman {

/// One bit for each of 64 half-steps, top bit first. A set bit moves the actor a pixel.
using Pattern = std::uint64_t;
inline constexpr int pattern_length = 64;

/// A pattern, with tables for skipping along it. An actor's `pace` is its place in the pattern.
class Speed {
 public:
  constexpr Speed() = default;
  constexpr explicit Speed(Pattern pattern) : pattern_(pattern) {
    for (int place = 0; place < 2 * pattern_length; ++place) {
      const std::uint8_t before = pixels_before_[place];
      place_of_pixel_[before] = static_cast<std::uint8_t>(place);
      pixels_before_[place + 1] =
          static_cast<std::uint8_t>(before + steps_at(place % pattern_length));
    }
    std::fill(place_of_pixel_.begin() + pixels_before_.back(), place_of_pixel_.end(), UINT8_MAX);
  }

  constexpr Pattern pattern() const { return pattern_; }
  constexpr bool steps_at(unsigned pace) const {
    return static_cast<std::int64_t>(pattern_ << pace) < 0;
  }

  /// For up to `pattern_length` half-steps.
  constexpr int pixels_in(int pace, int half_steps) const {
    return pixels_before_[pace + half_steps] - pixels_before_[pace];
  }
  /// The most half-steps that go no further than `pixels`, or else at least `pattern_length`. It
  /// takes up to that many pixels.
  constexpr int half_steps_within(int pace, int pixels) const {
    return place_of_pixel_[pixels_before_[pace] + pixels] - pace;
  }

 private:
  Pattern pattern_ = 0;
  std::array<std::uint8_t, 2 * pattern_length + 1> pixels_before_{};
  std::array<std::uint8_t, 2 * pattern_length + 1> place_of_pixel_{};
};

}  // namespace pacman
