// The ordinary game against the clock, with no end to his lives. A Referee compares the scores.

#include <algorithm>

#include "engine/phases.hpp"
#include "engine/seats.hpp"

namespace pacman {
namespace race {
namespace {

using engine::Game;

GameSummary summary(const GameState& state) {
  const auto played = std::max<std::int64_t>(state.tick, first_tick_of_play);
  return {.time_left = static_cast<int>(std::max<std::int64_t>(state.last_tick - played, 0))};
}

}  // namespace
}  // namespace race

constinit const ModeHooks race_hooks{
    .start_game = [](race::Game& game) { start_timed_game(game, game.state.options.minutes); },
    .newcomer = [](race::Game&, int) { return Seat{.occupant = Occupant::person, .lives = 1}; },
    .review_board = [](race::Game&) {},
    .pay_for_death = [](race::Game&, int) {},
    .summary = race::summary,
};

}  // namespace pacman
