#pragma once

// The inputs of a game's last few seconds, from which a player can step an older state up to date.

#include <cstdint>
#include <vector>

#include <pacman/step.hpp>

#include "protocol/wire/turn_stream.hpp"

namespace pacman::server {

class InputLog {
 public:
  void record(std::uint32_t tick, const Inputs& inputs);
  // Adds all from the stream's first tick on. False if they are not all kept, or do not fit.
  bool write_to(protocol::TurnStream& stream) const;

 private:
  struct Entry {
    std::uint32_t tick = 0;
    std::uint8_t seat = 0;
    SeatInput input;
  };

  std::vector<Entry> entries_;
};

}  // namespace pacman::server
