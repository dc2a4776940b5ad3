#include "client/gui/screens/game_words.hpp"

#include <array>

namespace pacman::gui {
namespace {

Sentence describe_bots(int bots, Skill skill) {
  if (skill == Skill::easy) return tr_n("{n} easy bot", "{n} easy bots", bots);
  if (skill == Skill::hard) return tr_n("{n} hard bot", "{n} hard bots", bots);
  return tr_n("{n} bot", "{n} bots", bots);
}

}  // namespace

Sentence mode_label(Mode mode, bool solo) {
  return solo && !has_winner(mode) ? msgid("solo") : mode_info(mode).label;
}

Sentence mode_help(Mode mode, bool solo) {
  return solo && !has_winner(mode) ? msgid("Clear the maze, level after level.")
                                   : mode_info(mode).help;
}

Sentence maze_label(const std::string& name) {
  return name == random_maze_name ? tr_in("maze", "random") : name;
}

Sentence describe_game(const Sentence& mode, RuleSet rules, const std::string& maze) {
  Sentence line = mode;
  add_part(line, tr("{rules} rules", rule_set_info(rules).name));
  if (maze != default_maze_name(rules)) add_part(line, maze_label(maze));
  return line;
}

Sentence describe_options(const protocol::GameChoice& game, int people) {
  const GameOptions options = in_effect(game.mode, game.options);
  Sentence line;
  if (game.level != 1) line = tr("level {level}", game.level);
  for (const OptionInfo* option : options_of(game.mode)) {
    if (option->describe != nullptr && option->get(options) != option->standard())
      add_part(line, option->describe(option->get(options)));
  }
  const int heats = (people + most_players(game.mode) - 1) / most_players(game.mode);
  if (heats > 1) {
    add_part(line, tr_n("{n} heat", "{n} heats", heats));
  } else if (const int bots = bot_count(game.mode, options, people); bots > 0) {
    add_part(line, describe_bots(bots, options.skill));
  }
  return line;
}

Sentence day_text(const std::tm& time) {
  constexpr std::array months{msgid("Jan"), msgid("Feb"), msgid("Mar"), msgid("Apr"),
                              msgid("May"), msgid("Jun"), msgid("Jul"), msgid("Aug"),
                              msgid("Sep"), msgid("Oct"), msgid("Nov"), msgid("Dec")};
  return tr("{day} {month}", time.tm_mday, months.at(time.tm_mon));
}

Sentence day_text(std::chrono::sys_days day) {
  const std::chrono::year_month_day date(day);
  std::tm time{};
  time.tm_mday = static_cast<int>(unsigned{date.day()});
  time.tm_mon = static_cast<int>(unsigned{date.month()}) - 1;
  return day_text(time);
}

void add_part(Sentence& line, const Sentence& part) { line = Sentence::join(" · ", {line, part}); }

}  // namespace pacman::gui
