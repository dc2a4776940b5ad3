#include "client/core/prediction.hpp"

#include <algorithm>

namespace pacman::client {
namespace {

bool has_other_people(const GameState& state, int own_seat) {
  for (int seat = 0; seat < max_seats; ++seat) {
    if (seat != own_seat && state.seats[seat].occupant == Occupant::person) return true;
  }
  return false;
}

}  // namespace

bool Prediction::confirm(const GameState& snapshot) {
  const std::size_t age = snapshot.tick - states_.front().tick;
  const bool wrong = age < states_.size() && states_[age] != snapshot;
  states_.assign(1, snapshot);
  return wrong;
}

void Prediction::forget_after(std::uint32_t tick) {
  while (states_.size() > 1 && states_.back().tick > tick) states_.pop_back();
}

const GameState& Prediction::state_at(std::uint32_t tick) {
  const std::uint32_t confirmed = states_.front().tick;
  const std::size_t ahead = std::min(tick - std::min(tick, confirmed), protocol::max_lead_ticks);
  // Another person's turn, which we cannot know yet, may move any ghost.
  Inputs inputs{.withhold_deaths = has_other_people(states_.front(), seat_)};
  while (states_.size() <= ahead && !is_finished(states_.back())) {
    inputs.seats[seat_].turn = turns_.turn_at(states_.back().tick, confirmed);
    states_.push_back(step(rules_, maze_, states_.back(), inputs));
  }
  return states_[std::min(ahead, states_.size() - 1)];
}

}  // namespace pacman::client
