#include "client/gui/input/gamepad.hpp"

namespace pacman::gui {
namespace {

// How far an axis must lean, outright and as a share of the other axis. The share keeps a push that
// is a little askew from counting as a diagonal.
struct Threshold {
  float lean;
  float share;
};
// The gap between the two keeps a stick that trembles on the edge from pressing again and again.
constexpr Threshold to_engage{55, 0.8F};
constexpr Threshold to_stay{35, 0.6F};

constexpr unsigned controls_per_stick = 8;

}  // namespace

void Gamepad::Stick::follow(Vec position, unsigned first_control, std::vector<Change>& changes) {
  across_.seen_at_rest = across_.seen_at_rest || std::abs(position.x) < to_stay.lean;
  down_.seen_at_rest = down_.seen_at_rest || std::abs(position.y) < to_stay.lean;
  const float x = across_.seen_at_rest ? std::abs(position.x) : 0;
  const float y = down_.seen_at_rest ? std::abs(position.y) : 0;

  const auto note = [&](Command way, bool pressed) {
    if (steers(way)) changes.push_back({first_control + static_cast<unsigned>(way), pressed, way});
  };
  const auto lean = [&](Axis& axis, Command towards, float own, float other) {
    const Threshold needed = towards == axis.way ? to_stay : to_engage;
    const Command way = own >= needed.lean && own >= needed.share * other ? towards : Command::none;
    if (way == axis.way) return;
    note(axis.way, false);
    note(way, true);
    axis.way = way;
  };
  const auto lean_across = [&] {
    lean(across_, position.x < 0 ? Command::left : Command::right, x, y);
  };
  if (x <= y) lean_across();
  lean(down_, position.y < 0 ? Command::up : Command::down, y, x);
  if (x > y) lean_across();
}

std::vector<Gamepad::Change> Gamepad::follow(const PadModel& model, const PadState& state,
                                             const PadButtons& buttons) {
  std::vector<Change> changes;
  stick_.follow(state.stick, max_pad_buttons, changes);
  hat_.follow(state.hat, max_pad_buttons + controls_per_stick, changes);

  seen_at_rest_ |= ~state.buttons;
  const auto down = state.buttons & seen_at_rest_;
  for (unsigned button = 0; button < max_pad_buttons; ++button) {
    if (down[button] == down_[button]) continue;
    changes.push_back({button, down[button], buttons.command_for(model, button)});
  }
  down_ = down;
  std::stable_partition(changes.begin(), changes.end(),
                        [](const Change& change) { return !change.pressed; });
  return changes;
}

}  // namespace pacman::gui
