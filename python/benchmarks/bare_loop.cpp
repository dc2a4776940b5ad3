// The yardstick for speed.py: the rules and nothing else. It gives 1,024 games a random turn every
// 8 ticks of play for the number of steps on each line of its input, and answers with the seconds
// that those took.

#include <chrono>
#include <iostream>
#include <random>
#include <vector>

#include <pacman/step.hpp>

using namespace pacman;

int main() {
  constexpr std::size_t game_count = 1024;
  constexpr std::uint32_t ticks_per_step = 8;
  const Rules& rules = rules_for(RuleSet::arcade);
  const auto maze = builtin_maze("arcade");
  std::uint64_t seed = 0;
  const auto skip_to_play = [&](GameState& game) {
    while (game.phase != Phase::playing) {
      if (game.phase == Phase::over) game = new_game(rules, *maze, {.seed = ++seed});
      advance_for(rules, *maze, game, {}, 10 * ticks_per_second);
    }
  };
  std::vector<GameState> games(game_count, {.phase = Phase::over});
  for (GameState& game : games) skip_to_play(game);

  std::mt19937 generator;
  for (std::size_t steps = 0; std::cin >> steps;) {
    std::vector<Direction> turns(steps * game_count);
    for (Direction& turn : turns) turn = all_directions[generator() % all_directions.size()];

    const auto start = std::chrono::steady_clock::now();
    for (std::size_t decision = 0; decision < turns.size(); ++decision) {
      GameState& game = games[decision % game_count];
      advance_for(rules, *maze, game, {.seats = {{{turns[decision]}}}}, ticks_per_step);
      skip_to_play(game);
    }
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    std::cout << took.count() << std::endl;
  }
}
