#include <algorithm>

#include <pacman/maze.hpp>

namespace pacman {
namespace {

struct Builtin {
  std::string_view name;
  std::string_view picture;
};

constexpr std::array builtins{
#include "builtin_mazes.inc"
};

constexpr auto names = [] {
  std::array<std::string_view, builtins.size()> all;
  std::ranges::transform(builtins, all.begin(), &Builtin::name);
  return all;
}();

}  // namespace

std::shared_ptr<const Maze> builtin_maze(std::string_view name) {
  static const auto mazes = [] {
    std::array<std::shared_ptr<const Maze>, builtins.size()> all;
    std::ranges::transform(builtins, all.begin(), parse_maze, &Builtin::picture);
    return all;
  }();
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? nullptr : mazes[found - names.begin()];
}

std::span<const std::string_view> builtin_maze_names() { return names; }

std::string_view default_maze_name(RuleSet set, Mode mode) {
  return mode_info(mode).random_maze ? random_maze_name : rule_set_info(set).maze;
}

}  // namespace pacman
