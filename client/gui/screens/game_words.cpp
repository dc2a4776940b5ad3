#include "client/gui/screens/game_words.hpp"

#include <pacman/names.hpp>

#include "client/gui/view/scene.hpp"

namespace pacman::gui {

std::string mode_label(Mode mode, bool solo) { return std::string(game_title(mode, solo ? 1 : 2)); }

std::string mode_summary(Mode mode, bool solo) {
  if (solo && mode == Mode::coop) return "Clear the maze, level after level.";
  return std::string(mode_info(mode).summary);
}

std::string describe_game(Mode mode, RuleSet rules, const std::string& maze, bool solo) {
  std::string line = mode_label(mode, solo);
  add_part(line, std::string(name_of(rules)));
  if (maze != default_maze_name(rules)) add_part(line, maze);
  return line;
}

std::string describe_options(const protocol::GameChoice& game, int people) {
  const GameOptions usual;
  const GameOptions options = in_effect(game.mode, game.options);
  std::string line;
  if (game.level != 1) add_part(line, "level " + std::to_string(game.level));
  if (options.lives != usual.lives) add_part(line, counted(options.lives, "life", "lives"));
  if (options.target != usual.target) add_part(line, "first to " + std::to_string(options.target));
  if (options.rounds != usual.rounds)
    add_part(line, "first to " + counted(options.rounds, "round", "rounds"));
  if (options.sight != usual.sight) add_part(line, "hide-and-seek");
  if (const int bots = bot_count(game.mode, options, people); bots > 0) {
    const std::string skill =
        options.skill == usual.skill ? "" : std::string(name_of(options.skill)) + " ";
    add_part(line, counted(bots, skill + "bot", skill + "bots"));
  }
  return line;
}

std::string counted(int count, const std::string& one, const std::string& several) {
  return std::to_string(count) + " " + (count == 1 ? one : several);
}

void add_part(std::string& line, const std::string& part) {
  if (!line.empty() && !part.empty()) line += " · ";
  line += part;
}

}  // namespace pacman::gui
