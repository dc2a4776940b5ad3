// An agent that tries each turn on a copy of the game, and takes the one that ends best.

#include <iostream>

#include <pacman/step.hpp>

using namespace pacman;

int main() {
  const Rules& rules = rules_for(RuleSet::arcade);
  const auto maze = builtin_maze("arcade");
  const auto pressing = [](Direction turn) { return Inputs{.seats = {{{turn}}}}; };

  GameState game = new_game(rules, *maze, {.seed = 1});
  while (!is_finished(game)) {
    Direction best = Direction::none;
    long best_value = -1;
    for (const Direction turn : all_directions) {
      GameState future = game;
      advance_for(rules, *maze, future, pressing(turn), 40);
      const long value = future.phase == Phase::dying ? 0 : future.seats[0].score + 1;
      if (value > best_value) {
        best_value = value;
        best = turn;
      }
    }
    game = step(rules, *maze, game, pressing(best));
  }
  std::cout << best_score(game) << " points in " << game.tick << " ticks\n";
}
