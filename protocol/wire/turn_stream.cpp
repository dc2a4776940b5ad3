#include "protocol/wire/turn_stream.hpp"

namespace pacman::protocol {

bool TurnStream::add(std::uint32_t at_tick, int seat, SeatInput input) {
  const std::uint32_t after = at_tick - first_tick;
  if (count_ == max_entries || after > UINT8_MAX) return false;
  entries_[count_++] = {static_cast<std::uint8_t>(after), static_cast<std::uint8_t>(seat), input};
  return true;
}

Inputs TurnStream::inputs_at(std::uint32_t at_tick) const {
  Inputs inputs;
  for (const Entry& entry : entries()) {
    if (first_tick + entry.after != at_tick) continue;
    // A turn and a ruling for one tick are told apart.
    SeatInput& input = inputs.seats[entry.seat];
    if (entry.input.turn != Direction::none) input.turn = entry.input.turn;
    if (entry.input.change != SeatChange::none) input.change = entry.input.change;
  }
  return inputs;
}

}  // namespace pacman::protocol
