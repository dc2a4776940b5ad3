#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <pacman/maze.hpp>
#include <pacman/rules.hpp>

namespace pacman::protocol {

// What the creator of a room picks.
struct GameChoice {
  RuleSet rule_set = RuleSet::arcade;
  Mode mode = Mode::coop;
  std::string maze_name;              // Empty for the rules' own maze.
  std::optional<std::uint64_t> seed;  // A fresh one for each game if absent.
  int level = 1;
  bool operator==(const GameChoice&) const = default;
};

// A choice with its maze loaded. `maze_name` is never empty here.
struct GamePlan : GameChoice {
  std::shared_ptr<const Maze> maze;
};

// Nothing if the choice names no built-in maze.
std::optional<GamePlan> plan_builtin(const GameChoice& choice);

}  // namespace pacman::protocol
