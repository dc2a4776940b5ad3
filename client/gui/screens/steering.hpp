#pragma once

// Turns each person's presses, and the directions that they hold, into turns in the game.

#include <array>
#include <cstdint>

#include "client/gui/input/controls.hpp"
#include "client/gui/session/visit.hpp"

namespace pacman::gui {

// `none` for a command that does not steer.
Direction direction_of(Command command);

class Steering {
 public:
  explicit Steering(Visit& visit) : visit_(visit) {}

  void press(Device device, Command way) { steer(visit_.sofa().hand_out(device), way); }
  // Once a frame.
  void hold(const std::vector<Controls::Held>& held);

 private:
  // The last turn that was sent, and the game's tick just then.
  struct Sent {
    Command way = Command::none;
    std::uint32_t tick = 0;
  };

  const GameState* state(std::size_t person) const {
    return visit_.party().shown_for(person).present_state();
  }
  void hold(std::size_t person, Command way);
  void steer(std::size_t person, Command way);

  Visit& visit_;
  std::array<Sent, max_seats> sent_;
};

}  // namespace pacman::gui
