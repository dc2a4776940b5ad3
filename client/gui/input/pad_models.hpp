#pragma once

// Pads number their buttons in many ways, by maker, by driver, and by cable or Bluetooth. This
// tells from what a pad says of itself which button is which.

#include <cstdint>
#include <string>

#include <vector>

#include <pacman/sentence.hpp>

#include "client/gui/input/input.hpp"

namespace pacman::gui {

inline constexpr unsigned max_pad_buttons = 32;

struct PadModel {
  std::string name;
  // The maker's USB number. Over Bluetooth it may be 0, or that of the computer's adapter.
  std::uint16_t vendor = 0;
  unsigned button_count = 0;
  // A cross that is not a hat reports buttons.
  bool has_hat = true;

  friend bool operator==(const PadModel&, const PadModel&) = default;
};

struct PadButton {
  Command command;
  unsigned number;
  // What is printed on it. Empty if that is not known.
  Msgid label;
};

// The buttons that have a job until the player gives them another.
std::vector<PadButton> usual_buttons(const PadModel& model);

}  // namespace pacman::gui
