#pragma once

// Ways to play an environment, for tests.

#include <algorithm>
#include <random>
#include <vector>

#include <pacman/agents/environment.hpp>

namespace pacman::agents::testing {

/// With no chance in it but the game's own.
inline Options exact(Game game = {}) {
  return {.game = std::move(game), .sticky_actions = 0, .max_start_delay = 0};
}

/// The sum of each player's rewards, and its last outcome.
struct Tally {
  std::array<double, max_seats> rewards{};
  std::array<Outcome, max_seats> last{};
};

/// Random actions, for that many steps or until the episode is over.
inline Tally play_randomly(Environment& environment, unsigned seed, int steps = longest_episode) {
  std::mt19937 generator(seed);
  const int players = environment.options().game.players;
  std::vector<Direction> actions(players);
  std::vector<Outcome> outcomes(players);
  Tally tally;
  for (; steps > 0 && !environment.episode().over; --steps) {
    for (Direction& action : actions) action = all_directions[generator() % all_directions.size()];
    environment.step(actions, outcomes);
    for (int seat = 0; seat < players; ++seat) {
      tally.rewards[seat] += outcomes[seat].reward;
      tally.last[seat] = outcomes[seat];
    }
  }
  return tally;
}

/// One of each mode, with several players and with bots.
inline std::vector<Game> games_of_every_kind() {
  return {{},
          {.rules = RuleSet::casual},
          {.random_mazes = true, .level = 5},
          {.players = 3},
          {.players = 1, .options = {.bots = 1}},
          {.mode = Mode::versus, .players = 3, .options = {.target = min_target}},
          {.mode = Mode::versus, .options = {.target = min_target, .bots = 2}},
          {.mode = Mode::royale, .players = 2, .options = {.rounds = 1}},
          {.mode = Mode::knockout, .players = 2, .options = {.bots = 1}}};
}

}  // namespace pacman::agents::testing
