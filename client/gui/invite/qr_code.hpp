#pragma once

// A text as a QR code, drawn in whole pixels so that a camera finds sharp edges.

#include <string>
#include <vector>

#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

class QrCode {
 public:
  // Text that no code can hold gives one that fits nowhere.
  explicit QrCode(const std::string& text);

  // The side of its largest drawing within `room` pixels. 0 if that would be too fine to scan.
  float side_within(float room) const;
  // `side` comes from `side_within`.
  void draw(Canvas& canvas, Vec corner, float side) const;

 private:
  int modules_ = 0;         // Along a side, with the light margin that scanners need.
  std::vector<Rect> dark_;  // Runs of dark modules.
};

}  // namespace pacman::gui
