#include "client/gui/settings/game_json.hpp"

#include <nlohmann/json.hpp>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>
#include <pacman/step.hpp>

namespace pacman::gui {
namespace {

using nlohmann::ordered_json;

constexpr const char* automatic = "auto";

int number_in(const ordered_json& value, int least, int most) {
  if (!value.is_number() || value < least || value > most || value != value.get<int>()) {
    throw InputError("must be a whole number from " + std::to_string(least) + " to " +
                     std::to_string(most) + ", so it was ignored");
  }
  return value.get<int>();
}

// `parse` gives nothing for a word that is not one of `words`.
auto word_in(const ordered_json& value, const auto& parse, const std::string& words) {
  if (value.is_string()) {
    if (const auto parsed = parse(value.get<std::string>())) return *parsed;
  }
  throw InputError("must be " + words + ", so it was ignored");
}

std::optional<std::string> any_text(const std::string& text) { return text; }

std::optional<std::string> builtin_name(const std::string& name) {
  return name.empty() || protocol::is_builtin_maze(name) ? std::optional(name) : std::nullopt;
}

ordered_json options_json(const ModeInfo& mode, const GameOptions& options) {
  const auto unless_usual = [](int number, int usual) {
    return number == usual ? ordered_json(automatic) : ordered_json(number);
  };
  ordered_json object;
  if (mode.has_lives) object["lives"] = options.lives;
  if (mode.has_target) object["target"] = unless_usual(options.target, usual_target);
  if (mode.has_rounds) object["rounds"] = options.rounds;
  if (mode.has_sight) object["sight"] = name_of(options.sight);
  object["bots"] = unless_usual(options.bots, usual_bots);
  object["skill"] = name_of(options.skill);
  return object;
}

}  // namespace

ordered_json game_json(const GamePreferences& game) {
  ordered_json object = {{"mode", name_of(game.mode)},
                         {"rules", name_of(game.rules)},
                         {"maze", game.maze},
                         {"maze_file", game.maze_file},
                         {"level", game.level}};
  for (std::size_t each = 0; each < mode_table.size(); ++each) {
    object[std::string(mode_table[each].name)] =
        options_json(mode_table[each], game.options_by_mode[each]);
  }
  return object;
}

bool read_preference(const std::string& name, const ordered_json& value, GamePreferences& game) {
  if (name == "mode") {
    game.mode = word_in(value, parse_mode, "the name of a mode");
  } else if (name == "rules") {
    game.rules = word_in(value, parse_rule_set, R"("arcade" or "casual")");
  } else if (name == "maze") {
    game.maze = word_in(value, builtin_name, "the name of a built-in maze");
  } else if (name == "maze_file") {
    game.maze_file = word_in(value, any_text, "a path in quotes");
  } else if (name == "level") {
    game.level = number_in(value, 1, max_start_level);
  } else {
    return false;
  }
  return true;
}

bool read_option(const std::string& name, const ordered_json& value, GameOptions& options) {
  if (name == "lives") {
    options.lives = number_in(value, 1, max_lives);
  } else if (name == "target") {
    options.target = value == automatic ? usual_target : number_in(value, min_target, max_target);
  } else if (name == "rounds") {
    options.rounds = number_in(value, 1, max_rounds_to_win);
  } else if (name == "bots") {
    options.bots = value == automatic ? usual_bots : number_in(value, 0, max_bots);
  } else if (name == "skill") {
    options.skill = word_in(value, parse_skill, R"("easy", "normal" or "hard")");
  } else if (name == "sight") {
    options.sight = word_in(value, parse_sight, R"("all" or "near")");
  } else {
    return false;
  }
  return true;
}

}  // namespace pacman::gui
