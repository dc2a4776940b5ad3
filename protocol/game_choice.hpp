#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <pacman/maze.hpp>
#include <pacman/options.hpp>
#include <pacman/rules.hpp>

#include "protocol/crypto.hpp"

namespace pacman::protocol {

// What the creator of a room picks.
struct GameChoice {
  RuleSet rule_set = RuleSet::arcade;
  Mode mode = Mode::coop;
  std::string maze_name;              // Empty for the rules' own maze.
  std::optional<std::uint64_t> seed;  // A fresh one for each game if absent.
  int level = 1;
  GameOptions options{};
  bool operator==(const GameChoice&) const = default;
};

// A choice with its maze loaded. `maze_name` is never empty here.
struct GamePlan : GameChoice {
  std::shared_ptr<const Maze> maze;
};

// Whether its games count for high scores.
inline bool is_standard(const GameChoice& choice) {
  return is_standard(choice.mode, choice.level, choice.options);
}

// Whether every server can make the maze of that name: a built-in one, or a random one.
bool is_builtin_maze(std::string_view name);
// Nothing if the choice names any other.
std::optional<GamePlan> plan_builtin(const GameChoice& choice);

// What to call a maze from a file, such as "my maze.txt". It cannot pass for a built-in one on the
// score table.
std::string name_for_maze_file(std::string_view file_name, const Maze& maze);

// The plan for one game with that seed, which gives a random maze its shape.
GamePlan with_seed(GamePlan plan, std::uint64_t seed);

}  // namespace pacman::protocol
