#include "client/gui/practice/practice_run.hpp"

#include <algorithm>
#include <utility>

namespace pacman::gui {

PracticeRun::PracticeRun(const Rules& rules, std::shared_ptr<const Maze> maze,
                         const GameState& start, int seat)
    : rules_(&rules), maze_(std::move(maze)), seat_(seat), state_(start) {
  Inputs changes;
  for (int other = 0; other < max_seats; ++other) {
    const Occupant occupant = start.seats[other].occupant;
    if (other != seat && is_a_person(occupant)) changes.seats[other].change = SeatChange::leave;
  }
  if (start.seats[seat].occupant == Occupant::away) changes.seats[seat].change = SeatChange::back;
  if (changes != Inputs()) advance(rules, *maze_, state_, changes);
  while (state_.phase == Phase::ready && state_.tick < first_tick_of_play)
    play(state_, Direction::none);
  seconds_ = {before_ = state_};
}

void PracticeRun::play(GameState& state, Direction turn) const {
  Inputs inputs;
  inputs.seats[seat_].turn = turn;
  advance(*rules_, *maze_, state, inputs);
}

void PracticeRun::step() {
  before_ = state_;
  if (is_finished(state_)) return;
  turns_.push_back(std::exchange(turn_, Direction::none));
  play(state_, turns_.back());
  if (turns_.size() % ticks_per_second == 0) seconds_.push_back(state_);
}

GameState PracticeRun::state_at(std::uint32_t tick) const {
  const std::size_t steps = std::clamp(tick, first_tick(), state_.tick) - first_tick();
  GameState state = seconds_[steps / ticks_per_second];
  for (std::size_t at = steps - steps % ticks_per_second; at < steps; ++at) play(state, turns_[at]);
  return state;
}

void PracticeRun::rewind_to(std::uint32_t tick) {
  before_ = state_ = state_at(tick);
  turns_.resize(state_.tick - first_tick());
  seconds_.resize(turns_.size() / ticks_per_second + 1);
  turn_ = Direction::none;
}

}  // namespace pacman::gui
