#include "server/core/input_log.hpp"

#include <algorithm>

namespace pacman::server {

using protocol::TurnStream;

void InputLog::record(std::uint32_t tick, const Inputs& inputs) {
  for (std::uint8_t seat = 0; seat < max_seats; ++seat) {
    if (inputs.seats[seat] != SeatInput{}) entries_.push_back({tick, seat, inputs.seats[seat]});
  }
  if (tick % ticks_per_second != 0) return;
  std::erase_if(entries_, [&](const Entry& entry) {
    return tick - entry.tick > TurnStream::max_history_ticks;
  });
}

bool InputLog::write_to(TurnStream& stream) const {
  if (stream.tick - stream.first_tick > TurnStream::max_history_ticks) return false;
  const auto first = std::ranges::lower_bound(entries_, stream.first_tick, {}, &Entry::tick);
  return std::all_of(first, entries_.end(), [&](const Entry& entry) {
    return stream.add(entry.tick, entry.seat, entry.input);
  });
}

}  // namespace pacman::server
