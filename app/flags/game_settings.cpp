#include "app/flags/game_settings.hpp"

#include <fmt/format.h>

#include <limits>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

namespace pacman::app {
namespace {

RuleSet require_rule_set(const std::string& text) {
  if (const auto rule_set = parse_rule_set(text)) return *rule_set;
  throw InputError("\"" + text + "\" is not arcade or casual");
}

// Those of the mode table, with `last` before the last of them.
std::string mode_names(const std::string& between, const std::string& last) {
  std::string names;
  for (const ModeInfo& mode : mode_table) {
    if (!names.empty()) names += &mode == &mode_table.back() ? last : between;
    names += mode.name;
  }
  return names;
}

Mode require_mode(const std::string& text) {
  if (const auto mode = parse_mode(text)) return *mode;
  throw InputError("\"" + text + "\" is not " + mode_names(", ", " or "));
}

}  // namespace

std::string builtin_maze_list() {
  return fmt::format("{}, {}", fmt::join(builtin_maze_names(), ", "), random_maze_name);
}

std::vector<Setting> game_settings(protocol::GameChoice& choice) {
  const protocol::GameChoice usual;
  return {
      {"rules", parsed_value(choice.rule_set, require_rule_set, "arcade|casual"),
       std::string(name_of(usual.rule_set)), "The rule set"},
      {"maze", text_value(choice.maze_name, "NAME|FILE"), "",
       "One of " + builtin_maze_list() + ", or a maze file. If unset, the rule set's own"},
      {"mode", parsed_value(choice.mode, require_mode, mode_names("|", "|")),
       std::string(name_of(usual.mode)), "The mode"},
      {"seed", number_value(choice.seed, 0, std::numeric_limits<std::uint64_t>::max()), "",
       "The random seed. If unset, each game has a fresh one"},
      {"level", number_value(choice.level, 1, max_start_level), std::to_string(usual.level),
       "The first level"},
  };
}

}  // namespace pacman::app
