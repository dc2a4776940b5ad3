#pragma once

#include <bitset>
#include <vector>

#include "client/gui/input/events.hpp"
#include "client/gui/input/pad_buttons.hpp"

namespace pacman::gui {

// Follows one pad, and tells what was pressed and let go. Some keyboards and mice pass for pads
// with an axis or a button stuck, so nothing counts until it has been seen at rest.
class Gamepad {
 public:
  struct Change {
    // A button's number, or from `max_pad_buttons` up, one way of the stick or the hat.
    unsigned control;
    bool pressed;
    Command command;
  };

  // What was let go comes first. Of two ways that a stick took at once, the stronger comes last.
  std::vector<Change> follow(const PadModel& model, const PadState& state,
                             const PadButtons& buttons);

 private:
  class Stick {
   public:
    void follow(Vec position, unsigned first_control, std::vector<Change>& changes);

   private:
    struct Axis {
      bool seen_at_rest = false;
      Command way = Command::none;
    };
    Axis across_;
    Axis down_;
  };

  Stick stick_;
  Stick hat_;
  std::bitset<max_pad_buttons> seen_at_rest_;
  std::bitset<max_pad_buttons> down_;
};

}  // namespace pacman::gui
