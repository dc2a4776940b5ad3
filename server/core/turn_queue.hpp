#pragma once

// One player's turns, from their arrival until their ticks.

#include <array>
#include <cstdint>

#include "protocol/wire/client_messages.hpp"

namespace pacman::server {

class TurnQueue {
 public:
  // Whether it will apply on the tick that it is stamped with. If not, it applies as near as can
  // be.
  bool add(protocol::Turn turn, std::uint32_t present_tick);
  // Of the turns that are due, the last pressed wins, as it would at a joystick.
  Direction take(std::uint32_t tick);
  void clear() { count_ = 0; }

 private:
  void drop_oldest(std::size_t count);

  std::size_t count_ = 0;
  std::array<protocol::Turn, 2 * protocol::max_turns_in_flight> turns_{};
};

}  // namespace pacman::server
