#include "client/core/prediction.hpp"

#include <algorithm>

namespace pacman::client {
namespace {

// Unknown turns are tried this many ticks apart. One that is early waits for its way to open.
constexpr std::uint32_t ticks_between_trials = 3;

// A bit for each Pac-Man.
template <typename Test>
std::uint8_t pacmen_who(const GameState& state, Test test) {
  unsigned bits = 0;
  for (unsigned index = 0; index < max_pacmen; ++index)
    bits |= test(state.pacmen[index]) ? 1U << index : 0;
  return static_cast<std::uint8_t>(bits);
}

std::uint8_t the_living(const GameState& state) { return pacmen_who(state, is_alive); }
std::uint8_t the_dying(const GameState& state) {
  return pacmen_who(state, [](const Pacman& pacman) { return pacman.state == PacmanState::dying; });
}

}  // namespace

bool Prediction::confirm(const GameState& confirmed,
                         const std::optional<protocol::TurnStream>& stream,
                         std::uint32_t shown_tick) {
  const std::size_t place = std::max(shown_tick, confirmed.tick) - states_.front().tick;
  const auto shown = place < states_.size() ? std::optional(states_[place]) : std::nullopt;
  states_.assign(1, confirmed);
  others_ = stream.value_or(protocol::TurnStream{});
  last_catch_.reset();
  return shown && state_at(shown->tick) != *shown;
}

void Prediction::note_shown(const GameState& state) { shown_dying_ = the_dying(state); }

void Prediction::forget_after(std::uint32_t tick) {
  while (states_.size() > 1 && states_.back().tick > tick) states_.pop_back();
}

const GameState& Prediction::state_at(std::uint32_t tick) {
  const std::uint32_t confirmed = states_.front().tick;
  const std::size_t ahead = std::min(tick - std::min(tick, confirmed), protocol::max_lead_ticks);
  while (states_.size() <= ahead && !is_finished(states_.back())) states_.push_back(next_state());
  return states_[std::min(ahead, states_.size() - 1)];
}

Inputs Prediction::inputs_at(std::uint32_t tick) const {
  Inputs inputs = others_.inputs_at(tick);
  companions_.write_to(inputs, tick);
  const Direction own = turns_.turn_at(tick, states_.front().tick);
  if (own != Direction::none) inputs.seats[seat_].turn = own;
  return inputs;
}

// A death is too much to show and take back, so a doubtful one waits for the turns that decide it.
GameState Prediction::next_state() {
  const GameState& last = states_.back();
  Inputs inputs = inputs_at(last.tick);
  const GameState next = step(rules_, maze_, last, inputs);
  if (next.events.deaths == last.events.deaths) return next;
  last_catch_ = last.tick;
  const auto victims =
      static_cast<std::uint8_t>(the_living(last) & the_dying(next) & ~shown_dying_);
  inputs.spared = who_could_escape(victims, next);
  return inputs.spared == 0 ? next : step(rules_, maze_, last, inputs);
}

// Tries each turn that each other person could have made since the last that is known.
std::uint8_t Prediction::who_could_escape(std::uint8_t victims, const GameState& caught) const {
  const std::uint32_t confirmed = states_.front().tick;
  const auto survivors = [&](int seat, Direction turn, std::uint64_t tick) {
    GameState state = states_[tick - confirmed];
    Inputs inputs = inputs_at(state.tick);
    inputs.seats[seat].turn = turn;
    for (; state.tick < caught.tick; inputs = inputs_at(state.tick))
      advance(rules_, maze_, state, inputs);
    return the_living(state);
  };

  unsigned escapers = 0;
  for (int seat = 0; seat < max_seats; ++seat) {
    if (seat == seat_ || companions_.seats[seat] || caught.seats[seat].occupant != Occupant::person)
      continue;
    std::uint64_t tick = std::max(others_.known_until[seat], confirmed);
    for (; tick < caught.tick && escapers != victims; tick += ticks_between_trials) {
      for (const Direction turn : all_directions) escapers |= victims & survivors(seat, turn, tick);
    }
  }
  return static_cast<std::uint8_t>(escapers);
}

}  // namespace pacman::client
