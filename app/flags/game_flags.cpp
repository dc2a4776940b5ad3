#include "app/flags/game_flags.hpp"

#include <filesystem>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "app/files/game_files.hpp"
#include "app/flags/game_settings.hpp"

namespace pacman::app {
namespace {

void require_options_of_the_mode(const protocol::GameChoice& choice) {
  if (const OptionInfo* option = foreign_option(choice.mode, choice.options)) {
    throw InputError("the mode is " + std::string(name_of(choice.mode)) + ", which has no \"" +
                     std::string(option->name) + "\" option");
  }
  if (const int most = most_players(choice.mode) - 1;
      choice.options.bots > std::max(most, max_seats - 1)) {
    throw InputError("the mode is " + std::string(name_of(choice.mode)) + ", which takes at most " +
                     std::to_string(most) + " bots");
  }
}

}  // namespace

std::vector<CLI::Option*> add_game_flags(CLI::App& app, protocol::GameChoice& choice) {
  std::vector<CLI::Option*> options;
  for (const Setting& setting : game_settings(choice)) options.push_back(add_setting(app, setting));
  // The challenge decides all that is not about bots.
  const std::vector<Setting> settings = game_settings(choice);
  const auto flag = [&](std::string_view name) {
    return options.at(std::ranges::find(settings, name, &Setting::name) - settings.begin());
  };
  allow_alone(flag("daily"), "today");
  for (const char* name : {"rules", "maze", "mode", "seed", "level", "minutes"})
    exclude(flag("daily"), flag(name));
  return options;
}

CLI::Option* add_bot_flag(CLI::App& app, const std::string& help,
                          std::function<void(BotKind)> take) {
  const std::string kinds = "idle, random, novice, greedy, search, easy, normal, hard or survivor";
  return add_value(app, "--bot", "KIND", help + ". One of " + kinds,
                   [take = std::move(take), kinds](const std::string& text) {
                     const auto kind = parse_bot(text);
                     if (!kind) throw InputError("\"" + text + "\" is not " + kinds);
                     take(*kind);
                   });
}

protocol::GamePlan load_game(const protocol::GameChoice& choice) {
  require_options_of_the_mode(choice);
  if (auto plan = protocol::plan_builtin(choice)) return *plan;
  std::error_code unreachable;
  if (!std::filesystem::exists(choice.maze_name, unreachable) && !unreachable &&
      !is_link(choice.maze_name)) {
    throw InputError(choice.maze_name + " is neither a file nor a built-in maze (" +
                     builtin_maze_list() + ")");
  }
  const MazeText maze = read_maze(choice.maze_name);
  protocol::GamePlan plan{choice, parse_maze_of(choice.maze_name, maze)};
  plan.maze_name = protocol::name_for_maze_file(maze.file_name, *plan.maze);
  return plan;
}

void require_builtin_maze(const protocol::GameChoice& choice) {
  require_options_of_the_mode(choice);
  if (protocol::plan_builtin(choice)) return;
  throw InputError("a room on a server takes only a built-in maze (" + builtin_maze_list() +
                   "), not " + name_for_messages(choice.maze_name) +
                   "; to play a maze file, host it");
}

}  // namespace pacman::app
