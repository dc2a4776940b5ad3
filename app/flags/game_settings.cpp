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

Skill require_skill(const std::string& text) {
  if (const auto skill = parse_skill(text)) return *skill;
  throw InputError("\"" + text + "\" is not easy, normal or hard");
}

Sight require_sight(const std::string& text) {
  if (const auto sight = parse_sight(text)) return *sight;
  throw InputError("\"" + text + "\" is not all or near");
}

}  // namespace

std::string builtin_maze_list() {
  return fmt::format("{}, {}", fmt::join(builtin_maze_names(), ", "), random_maze_name);
}

std::vector<Setting> game_settings(protocol::GameChoice& choice) {
  const protocol::GameChoice usual;
  GameOptions& options = choice.options;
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
      {"lives", number_value(options.lives, 1, max_lives), std::to_string(usual.options.lives),
       "Each player's lives, in coop"},
      {"target", number_value(options.target, min_target, max_target), "",
       "The score that wins versus. If unset, it suits the maze and the players"},
      {"rounds", number_value(options.rounds, 1, max_rounds_to_win),
       std::to_string(usual.options.rounds), "The rounds to be won, in royale"},
      {"bots", number_value(options.bots, 0, max_bots), "",
       "The most bots that take free seats. If unset, they fill royale and no other mode"},
      {"skill", parsed_value(options.skill, require_skill, "easy|normal|hard"),
       std::string(name_of(usual.options.skill)), "How well those bots play"},
      {"sight", parsed_value(options.sight, require_sight, "all|near"),
       std::string(name_of(usual.options.sight)), "How much of the maze the ghosts see, in versus"},
  };
}

}  // namespace pacman::app
