#include "client/gui/screens/game_picker.hpp"

#include <pacman/names.hpp>

#include "client/gui/view/board.hpp"

namespace pacman::gui {

std::vector<Item> GamePicker::items() {
  const std::span<const std::string_view> mazes = builtin_maze_names();
  const protocol::GameChoice now = game();
  // Until another is picked, the maze is the rules' own.
  if (maze_ == own_maze_) maze_ = default_maze_name(now.rule_set);
  own_maze_ = default_maze_name(now.rule_set);
  return {choice("Mode", mode_, {"coop", "versus", "royale"}).with_help(explanation_of(now.mode)),
          choice("Rules", rules_, {"arcade", "casual"})
              .with_help(now.rule_set == RuleSet::arcade
                             ? "The 1980 game: fruit, cornering, and faster every level."
                             : "Slower and simpler, and the same on every level."),
          choice("Maze", maze_, {mazes.begin(), mazes.end()})};
}

protocol::GameChoice GamePicker::game() const {
  return {parse_rule_set(rules_).value_or(RuleSet::arcade), parse_mode(mode_).value_or(Mode::coop),
          maze_};
}

void GamePicker::draw_preview(Canvas& canvas, Rect area) {
  const std::shared_ptr<const Maze> maze = builtin_maze(maze_);
  const float fitting = std::min(area.width / to_float(maze->width() + 1),
                                 area.height / to_float(maze->height() + 1));
  const int tile = std::max(1, static_cast<int>(fitting));
  if (!preview_ || preview_->tile() != tile || previewed_ != maze_) {
    previewed_ = maze_;
    preview_.emplace(wall_grid(*maze), tile);
  }
  const auto& picture = preview_->picture(wall_colours(game().mode, 1));
  const Vec size{to_float(picture->width), to_float(picture->height)};
  canvas.picture(picture, rounded(area.centre() - size * 0.5F - Vec{0, 2 * canvas.unit()}),
                 rgb(0xffffff));
}

std::string explanation_of(Mode mode) {
  switch (mode) {
    case Mode::coop: return "Up to four Pac-Men clear one maze together.";
    case Mode::versus: return "One Pac-Man; the rest are ghosts. Catch him to become him.";
    case Mode::royale: break;
  }
  return "Eat an energizer, then your rivals. Win three rounds.";
}

std::string describe_game(Mode mode, RuleSet rules, const std::string& maze) {
  const std::string both = std::string(name_of(mode)) + " · " + std::string(name_of(rules));
  return maze == default_maze_name(rules) ? both : both + " · " + maze;
}

}  // namespace pacman::gui
