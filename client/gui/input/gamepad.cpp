#include "client/gui/input/gamepad.hpp"

namespace pacman::gui {
namespace {

// The gap between the two keeps a stick that trembles on the edge from pressing again and again.
constexpr float engages_at = 55;
constexpr float lets_go_at = 35;

constexpr double first_repeat = 0.4;
constexpr double later_repeats = 0.1;

Input from_pad(Command command) { return {.command = command, .from_gamepad = true}; }

}  // namespace

std::optional<Input> Gamepad::press(unsigned button) {
  switch (button) {
    case 0: return from_pad(Command::confirm);
    case 1: return from_pad(Command::back);
    case 2: return from_pad(Command::targets);
    case 3: return from_pad(Command::network);
    case 4: return from_pad(Command::previous);
    case 5: return from_pad(Command::next);
    case 7:                                   // Start on an Xbox pad,
    case 9: return from_pad(Command::pause);  // and Options on a PlayStation one.
    default: return std::nullopt;
  }
}

std::optional<Input> Gamepad::move(PadAxis axis, float position, double now) {
  const auto index = static_cast<std::size_t>(axis);
  const bool sideways = index % 2 == 0;
  const Command leaning = position < 0 ? (sideways ? Command::left : Command::up)
                                       : (sideways ? Command::right : Command::down);
  const float threshold = leaning == held_[index] ? lets_go_at : engages_at;
  const Command pushed = std::abs(position) >= threshold ? leaning : Command::none;
  if (pushed == held_[index]) return std::nullopt;

  held_[index] = repeating_ = pushed;
  next_repeat_ = now + first_repeat;
  if (pushed != Command::none) return from_pad(pushed);

  const Command remaining = held_[index ^ 1];
  if (remaining == Command::none) return std::nullopt;
  Input input = from_pad(remaining);
  input.steering_only = true;
  return input;
}

std::optional<Input> Gamepad::repeat(double now) {
  if (repeating_ == Command::none || now < next_repeat_) return std::nullopt;
  next_repeat_ = now + later_repeats;
  Input input = from_pad(repeating_);
  input.repeat = true;
  return input;
}

}  // namespace pacman::gui
