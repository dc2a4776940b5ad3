#include "client/gui/settings/game_json.hpp"

#include <nlohmann/json.hpp>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>
#include <pacman/step.hpp>

namespace pacman::gui {
namespace {

using nlohmann::ordered_json;

constexpr const char* automatic = "auto";

int number_in(const std::string& name, const ordered_json& value, int least, int most) {
  if (value.is_number() && value >= least && value <= most && value == value.get<int>())
    return value.get<int>();
  throw InputError(
      tr("\"{setting}\" must be a whole number from {least} to {most}, so it was ignored.", name,
         least, most));
}

// `parse` gives nothing for a word that is not the `word_of` one of the `rows`.
auto word_in(const std::string& name, const ordered_json& value, const auto& parse,
             const auto& rows, const auto& word_of) {
  if (const auto parsed = parse(value.is_string() ? value.get<std::string>() : value.dump()))
    return *parsed;
  std::string words;
  for (const auto& row : rows)
    words += (words.empty() ? "\"" : ", \"") + std::string(word_of(row)) + '"';
  throw InputError(tr("\"{setting}\" must be one of {words}, so it was ignored.", name, words));
}

ordered_json option_json(const OptionInfo& option, int value) {
  if (value == option.automatic) return automatic;
  return option.words.empty() ? ordered_json(value) : ordered_json(option.words[value].english);
}

}  // namespace

ordered_json game_json(const GamePreferences& game) {
  ordered_json object = {{"mode", name_of(game.mode)},
                         {"rules", name_of(game.rules)},
                         {"maze", game.maze},
                         {"maze_file", game.maze_file},
                         {"level", game.level}};
  for (std::size_t each = 0; each < mode_table.size(); ++each) {
    for (const OptionInfo* option : options_of(static_cast<Mode>(each))) {
      object[std::string(mode_table[each].name)][std::string(option->name)] =
          option_json(*option, option->get(game.options_by_mode[each]));
    }
  }
  return object;
}

bool read_preference(const std::string& name, const ordered_json& value, GamePreferences& game) {
  if (name == "mode") {
    game.mode = word_in(name, value, parse_mode, mode_table, [](auto& row) { return row.name; });
  } else if (name == "rules") {
    game.rules = word_in(name, value, parse_rule_set, rule_set_table(),
                         [](auto& row) { return row.name.english; });
  } else if (name == "maze") {
    if (!value.is_string() ||
        !(value.get<std::string>().empty() || protocol::is_builtin_maze(value.get<std::string>())))
      throw InputError(
          tr("\"{setting}\" must be the name of a built-in maze, so it was ignored.", name));
    game.maze = value.get<std::string>();
  } else if (name == "maze_file") {
    game.maze_file = text_in(name, value);
  } else if (name == "level") {
    game.level = number_in(name, value, 1, max_start_level);
  } else {
    return false;
  }
  return true;
}

bool read_option(const std::string& name, const ordered_json& value, GameOptions& options) {
  const OptionInfo* option = find_option(name);
  if (option == nullptr) return false;
  if (option->automatic && value == automatic) {
    option->set(options, *option->automatic);
  } else if (option->words.empty()) {
    option->set(options, number_in(name, value, option->least, option->most));
  } else {
    const auto parse = [option](const std::string& word) { return option->parse_word(word); };
    option->set(options, word_in(name, value, parse, option->words,
                                 [](Msgid word) { return word.english; }));
  }
  return true;
}

std::string text_in(const std::string& name, const ordered_json& value) {
  if (value.is_string()) return value.get<std::string>();
  throw InputError(tr("\"{setting}\" must be text in quotes, so it was ignored.", name));
}

}  // namespace pacman::gui
