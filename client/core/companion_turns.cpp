#include "client/core/companion_turns.hpp"

#include <algorithm>

namespace pacman::client {

void CompanionTurns::add(int seat, std::uint32_t tick, Direction direction) {
  entries_.push_back({seat, tick, direction});
  earliest_new_ = std::min(tick, earliest_new_.value_or(tick));
}

void CompanionTurns::forget_before(std::uint32_t tick) {
  std::erase_if(entries_, [tick](const Entry& entry) { return entry.tick < tick; });
}

void CompanionTurns::write_to(Inputs& inputs, std::uint32_t tick) const {
  for (const Entry& entry : entries_) {
    if (entry.tick == tick) inputs.seats[entry.seat].turn = entry.direction;
  }
}

}  // namespace pacman::client
