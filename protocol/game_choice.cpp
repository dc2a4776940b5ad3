#include "protocol/game_choice.hpp"

namespace pacman::protocol {

bool is_builtin_maze(std::string_view name) {
  return name == random_maze_name || builtin_maze(name) != nullptr;
}

std::optional<GamePlan> plan_builtin(const GameChoice& choice) {
  GamePlan plan{choice, nullptr};
  if (plan.maze_name.empty()) plan.maze_name = default_maze_name(choice.rule_set);
  plan.maze = plan.maze_name == random_maze_name ? generate_maze(choice.seed.value_or(0))
                                                 : builtin_maze(plan.maze_name);
  if (!plan.maze) return std::nullopt;
  return plan;
}

GamePlan with_seed(GamePlan plan, std::uint64_t seed) {
  plan.seed = seed;
  if (plan.maze_name == random_maze_name) plan.maze = generate_maze(seed);
  return plan;
}

}  // namespace pacman::protocol
