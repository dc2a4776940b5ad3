#pragma once

// The turns of the other people at this window. Each has a session of their own, so without this
// they would see their own key presses only after a round trip.

#include <bitset>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <pacman/step.hpp>

namespace pacman::client {

class CompanionTurns {
 public:
  std::bitset<max_seats> seats;  // Theirs: no turn that is unknown here can come from these.

  void add(int seat, std::uint32_t tick, Direction direction);
  void forget_before(std::uint32_t tick);
  void write_to(Inputs& inputs, std::uint32_t tick) const;
  // The earliest tick for which one has been added since the last call.
  std::optional<std::uint32_t> take_earliest_new() { return std::exchange(earliest_new_, {}); }

 private:
  struct Entry {
    int seat = 0;
    std::uint32_t tick = 0;
    Direction direction = Direction::none;
  };

  std::vector<Entry> entries_;
  std::optional<std::uint32_t> earliest_new_;
};

}  // namespace pacman::client
