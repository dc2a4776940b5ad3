#include "app/flags/game_flags.hpp"

#include <filesystem>
#include <limits>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

#include "app/files/game_files.hpp"
#include "protocol/text.hpp"

namespace pacman::app {
namespace {

std::string builtin_names() {
  std::string names;
  for (const std::string_view name : builtin_maze_names()) {
    names += (names.empty() ? "" : ", ") + std::string(name);
  }
  return names;
}

template <typename Value>
Value one_of(std::optional<Value> parsed, const std::string& text, const std::string& choices) {
  if (!parsed) throw InputError("\"" + text + "\" is not " + choices);
  return *parsed;
}

// A file must not pass for a built-in maze on the score table.
std::string name_for_file(const std::filesystem::path& path, const Maze& maze) {
  const std::string stem = protocol::printable(path.stem().string(), protocol::max_name_length);
  const std::string name = protocol::clean_name(stem).value_or("custom");
  const auto namesake = builtin_maze(name);
  return namesake && namesake->text() != maze.text() ? name + "*" : name;
}

}  // namespace

std::vector<CLI::Option*> add_game_flags(CLI::App& app, protocol::GameChoice& choice) {
  return {
      add_value(app, "--rules", "arcade|casual", "The rule set (default: arcade)",
                [&choice](const std::string& text) {
                  choice.rule_set = one_of(parse_rule_set(text), text, "arcade or casual");
                }),
      add_text(app, "--maze", "NAME|FILE",
               builtin_names() + " or a maze file (default: the rules' own)", choice.maze_name),
      add_value(app, "--mode", "coop|versus|royale", "The mode (default: coop)",
                [&choice](const std::string& text) {
                  choice.mode = one_of(parse_mode(text), text, "coop, versus or royale");
                }),
      add_value(app, "--seed", "N", "The seed (default: a fresh one for each game)",
                [&choice](const std::string& text) {
                  choice.seed = parse_number(text, 0, std::numeric_limits<std::uint64_t>::max());
                }),
      add_number(app, "--level", "The first level (default: 1)", choice.level, 1, max_start_level),
  };
}

CLI::Option* add_bot_flag(CLI::App& app, const std::string& help, BotKind& bot) {
  return add_value(app, "--bot", "idle|random|greedy|search", help,
                   [&bot](const std::string& text) {
                     bot = one_of(parse_bot(text), text, "idle, random, greedy or search");
                   });
}

protocol::GamePlan load_game(const protocol::GameChoice& choice) {
  if (auto plan = protocol::plan_builtin(choice)) return *plan;
  std::error_code unreachable;
  if (!std::filesystem::exists(choice.maze_name, unreachable) && !unreachable) {
    throw InputError(choice.maze_name + " is neither a file nor a built-in maze (" +
                     builtin_names() + ")");
  }
  protocol::GamePlan plan{choice, load_maze(choice.maze_name)};
  plan.maze_name = name_for_file(choice.maze_name, *plan.maze);
  return plan;
}

void require_builtin_maze(const protocol::GameChoice& choice) {
  if (protocol::plan_builtin(choice)) return;
  throw InputError("a room on a server takes only a built-in maze (" + builtin_names() + "), not " +
                   choice.maze_name + "; to play a maze file, host it");
}

}  // namespace pacman::app
