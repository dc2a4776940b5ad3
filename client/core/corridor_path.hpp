#pragma once

#include <optional>
#include <vector>

#include "client/core/frame.hpp"

namespace pacman::client {

// The way between two places that are near each other, along the corridors.
class CorridorPath {
 public:
  // Nothing if it is longer than `max_length` pixels, or only goes through a tunnel's far end.
  static std::optional<CorridorPath> find(const Maze& maze, Point from, Point to, float max_length,
                                          bool through_house);

  float length() const { return length_; }
  // The place that many pixels from the start.
  Point at(float distance) const;

 private:
  explicit CorridorPath(std::vector<Point> corners);

  std::vector<Point> corners_;
  float length_ = 0;
};

}  // namespace pacman::client
