#include "app/flags/game_settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include <pacman/input_error.hpp>
#include <pacman/names.hpp>

namespace pacman::app {
namespace {

/// A choice among `words`. `parse` ignores letter case, and gives nothing for any other text.
Value word_value(std::vector<std::string_view> words, auto parse, auto store) {
  const std::string placeholder = fmt::format("{}", fmt::join(words, "|"));
  const std::string_view last = words.back();
  words.pop_back();
  const std::string list = fmt::format("{} or {}", fmt::join(words, ", "), last);
  return {placeholder, "", [=](const std::string& text) {
            const auto value = parse(text);
            if (!value) throw InputError("\"" + text + "\" is not " + list);
            store(*value);
          }};
}

template <typename Enum>
Value enum_value(Enum& field, std::optional<Enum> (*parse)(std::string_view)) {
  std::vector<std::string_view> words;
  while (is_known(static_cast<Enum>(words.size()))) {
    words.push_back(name_of(static_cast<Enum>(words.size())));
  }
  return word_value(words, parse, [&field](Enum value) { field = value; });
}

Setting option_setting(const OptionInfo& option, GameOptions& options) {
  const auto store = [&](auto value) { option.set(options, static_cast<int>(value)); };
  Setting setting{.name = std::string(option.name), .help = std::string(option.usage)};
  if (option.words.empty()) {
    setting.value = number_value(option.least, option.most, store);
    if (option.standard() != option.automatic)
      setting.default_value = std::to_string(option.standard());
  } else {
    std::vector<std::string_view> words(option.words.size());
    std::ranges::transform(option.words, words.begin(), &Msgid::english);
    const auto parse = [&](std::string_view text) { return option.parse_word(text); };
    setting.value = word_value(words, parse, store);
    setting.default_value = words[option.standard()];
  }
  return setting;
}

}  // namespace

std::string builtin_maze_list() {
  return fmt::format("{}, {}", fmt::join(builtin_maze_names(), ", "), random_maze_name);
}

protocol::Day parse_day(const std::string& text) {
  if (text == "today") return protocol::day_at(std::time(nullptr));
  if (const std::optional day = protocol::parse_date(text)) return *day;
  throw InputError("\"" + text + "\" is not a date such as 2027-01-31");
}

std::vector<Setting> game_settings(protocol::GameChoice& choice) {
  const protocol::GameChoice usual;
  std::vector<Setting> settings{
      {"rules", enum_value(choice.rule_set, parse_rule_set), std::string(name_of(usual.rule_set)),
       "The rule set"},
      {"maze", text_value(choice.maze_name, "NAME|FILE"), "",
       "One of " + builtin_maze_list() + ", or a maze file. If unset, the rule set's own"},
      {"mode", enum_value(choice.mode, parse_mode), std::string(name_of(usual.mode)), "The mode"},
      {"seed", number_value(choice.seed, 0, std::numeric_limits<std::uint64_t>::max()), "",
       "The random seed. If unset, each game has a fresh one"},
      {"level", number_value(choice.level, 1, max_start_level), std::to_string(usual.level),
       "The first level"},
      {"daily",
       {"YYYY-MM-DD", "",
        [&choice](const std::string& text) {
          if (text.empty()) return;
          const GameOptions options = choice.options;
          choice = protocol::daily_game(parse_day(text));
          choice.options = options;
        }},
       "",
       "That day's challenge, by UTC. With no date, today's"},
  };
  for (const OptionInfo& option : option_table) {
    settings.push_back(option_setting(option, choice.options));
  }
  return settings;
}

}  // namespace pacman::app
