#include "protocol/game_choice.hpp"

namespace pacman::protocol {

std::optional<GamePlan> plan_builtin(const GameChoice& choice) {
  GamePlan plan{choice, nullptr};
  if (plan.maze_name.empty()) plan.maze_name = default_maze_name(choice.rule_set);
  plan.maze = builtin_maze(plan.maze_name);
  if (!plan.maze) return std::nullopt;
  return plan;
}

}  // namespace pacman::protocol
