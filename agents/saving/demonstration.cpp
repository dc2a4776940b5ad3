#include "agents/saving/demonstration.hpp"

#include <algorithm>
#include <string>

namespace pacman::agents {

Demonstration::Demonstration(std::span<const std::uint8_t> file, int seat, Observation kind,
                             int ticks_per_step)
    : round_(file),
      game_(seat / seat_count(round_.header().setup.mode)),
      seat_(seat % seat_count(round_.header().setup.mode)),
      observer_(kind, round_.header().maze, ticks_per_step) {
  if (round_.damaged()) throw InputError("the replay is damaged");
  const InputError empty("nobody played in seat " + std::to_string(seat));
  if (seat < 0 || game_ >= std::ssize(round_.games())) throw InputError(empty);

  // The mazes of a knockout run on for some seconds after it is won.
  std::uint32_t end = game().last_state().tick;
  if (round_.is_refereed()) end = std::min(end, round_.decided_at().value_or(end));
  int ticks_left = 0;
  for (GameState state = game().first_state(); state.tick < end;) {
    const Seat& sitter = state.seats[seat_];
    // Whoever is out of a knockout plays on, for nothing.
    if (ticks_left == 0 && is_in_play(state, seat_) && sitter.lives > 0 &&
        sitter.occupant != Occupant::away) {
      ticks_left = ticks_per_step;
      ticks_.push_back(state.tick);
      actions_.emplace_back();
      rewards_.push_back(0);
    }
    const std::uint32_t score = sitter.score;
    play_tick(state);
    // A seat's score is cleared when it changes hands.
    if (sitter.score > score && !rewards_.empty()) rewards_.back() += sitter.score - score;
    if (ticks_left == 0) continue;
    actions_.back() = sitter.turn;
    ticks_left = state.phase == Phase::playing ? ticks_left - 1 : 0;
  }
  if (ticks_.empty()) throw InputError(empty);
}

void Demonstration::write_observations(std::span<std::byte> out) const {
  GameState state = game().first_state();
  for (const std::uint32_t tick : ticks_) {
    while (state.tick < tick) play_tick(state);
    observer_.observe(game().rules(), state, seat_, out.first(observer_.bytes()));
    out = out.subspan(observer_.bytes());
  }
}

void Demonstration::play_tick(GameState& state) const {
  advance(game().rules(), game().maze(), state, game().inputs_at(state.tick));
}

}  // namespace pacman::agents
