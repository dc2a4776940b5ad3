#pragma once

#include <array>
#include <optional>

#include "client/gui/input/input.hpp"

namespace pacman::gui {

enum class PadAxis { stick_x, stick_y, cross_x, cross_y };

// Turns a gamepad's buttons and axes into commands. Times are in seconds.
class Gamepad {
 public:
  // Buttons are numbered as Linux numbers them on Xbox and PlayStation pads.
  static std::optional<Input> press(unsigned button);
  // `position` runs from -100, left or up, to 100.
  std::optional<Input> move(PadAxis axis, float position, double now);
  // A direction that is held repeats, as a key does.
  std::optional<Input> repeat(double now);

 private:
  std::array<Command, 4> held_{};
  Command repeating_ = Command::none;
  double next_repeat_ = 0;
};

}  // namespace pacman::gui
