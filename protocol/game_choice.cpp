#include "protocol/game_choice.hpp"

#include "protocol/text.hpp"

namespace pacman::protocol {

bool is_builtin_maze(std::string_view name) {
  return name == random_maze_name || builtin_maze(name) != nullptr;
}

std::optional<GamePlan> plan_builtin(const GameChoice& choice) {
  GamePlan plan{choice, nullptr};
  if (plan.maze_name.empty()) plan.maze_name = default_maze_name(choice.rule_set, choice.mode);
  plan.maze = plan.maze_name == random_maze_name ? generate_maze(choice.seed.value_or(0))
                                                 : builtin_maze(plan.maze_name);
  if (!plan.maze) return std::nullopt;
  return plan;
}

std::string name_for_maze_file(std::string_view file_name, const Maze& maze) {
  const std::string_view stem = file_name.substr(0, file_name.rfind('.'));
  const std::string name = clean_name(printable(stem, max_name_length)).value_or("custom");
  const auto namesake = builtin_maze(name);
  const bool is_that_maze = namesake && namesake->text() == maze.text();
  return is_builtin_maze(name) && !is_that_maze ? name + "*" : name;
}

GamePlan with_seed(GamePlan plan, std::uint64_t seed) {
  plan.seed = seed;
  if (plan.maze_name == random_maze_name) plan.maze = generate_maze(seed);
  return plan;
}

}  // namespace pacman::protocol
