#include "app/flags/game_flags.hpp"

#include <filesystem>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "app/files/game_files.hpp"
#include "app/flags/game_settings.hpp"
#include "protocol/text.hpp"

namespace pacman::app {
namespace {

// A file must not pass for a built-in maze on the score table.
std::string name_for_file(const std::filesystem::path& path, const Maze& maze) {
  const std::string stem = protocol::printable(path.stem().string(), protocol::max_name_length);
  const std::string name = protocol::clean_name(stem).value_or("custom");
  const auto namesake = builtin_maze(name);
  const bool is_that_maze = namesake && namesake->text() == maze.text();
  return protocol::is_builtin_maze(name) && !is_that_maze ? name + "*" : name;
}

}  // namespace

std::vector<CLI::Option*> add_game_flags(CLI::App& app, protocol::GameChoice& choice) {
  std::vector<CLI::Option*> options;
  for (const Setting& setting : game_settings(choice)) options.push_back(add_setting(app, setting));
  return options;
}

CLI::Option* add_bot_flag(CLI::App& app, const std::string& help, BotKind& bot) {
  return add_value(app, "--bot", "idle|random|greedy|search", help,
                   [&bot](const std::string& text) {
                     const auto kind = parse_bot(text);
                     if (!kind)
                       throw InputError("\"" + text + "\" is not idle, random, greedy or search");
                     bot = *kind;
                   });
}

protocol::GamePlan load_game(const protocol::GameChoice& choice) {
  if (auto plan = protocol::plan_builtin(choice)) return *plan;
  std::error_code unreachable;
  if (!std::filesystem::exists(choice.maze_name, unreachable) && !unreachable) {
    throw InputError(choice.maze_name + " is neither a file nor a built-in maze (" +
                     builtin_maze_list() + ")");
  }
  protocol::GamePlan plan{choice, load_maze(choice.maze_name)};
  plan.maze_name = name_for_file(choice.maze_name, *plan.maze);
  return plan;
}

void require_builtin_maze(const protocol::GameChoice& choice) {
  if (protocol::plan_builtin(choice)) return;
  throw InputError("a room on a server takes only a built-in maze (" + builtin_maze_list() +
                   "), not " + choice.maze_name + "; to play a maze file, host it");
}

}  // namespace pacman::app
