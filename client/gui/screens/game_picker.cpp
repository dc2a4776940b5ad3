#include "client/gui/screens/game_picker.hpp"

#include <pacman/names.hpp>

#include "client/gui/view/board.hpp"

namespace pacman::gui {
namespace {

std::vector<std::string> mode_choices() {
  std::vector<std::string> names;
  names.reserve(mode_table.size());
  for (const ModeInfo& mode : mode_table) names.emplace_back(mode.name);
  return names;
}

std::vector<std::string> maze_choices() {
  const std::span<const std::string_view> builtin = builtin_maze_names();
  std::vector<std::string> names(builtin.begin(), builtin.end());
  names.emplace_back(random_maze_name);
  return names;
}

}  // namespace

std::vector<Item> GamePicker::items() {
  const protocol::GameChoice now = game();
  // Until another is picked, the maze is the rules' own.
  if (maze_ == own_maze_) maze_ = default_maze_name(now.rule_set);
  own_maze_ = default_maze_name(now.rule_set);
  return {
      choice("Mode", mode_, mode_choices()).with_help(std::string(mode_info(now.mode).summary)),
      choice("Rules", rules_, {"arcade", "casual"})
          .with_help(now.rule_set == RuleSet::arcade
                         ? "The 1980 game: fruit, cornering, and faster every level."
                         : "Slower and simpler, and the same on every level."),
      choice("Maze", maze_, maze_choices())
          .with_help(maze_ == random_maze_name ? "A new maze for every game, in this style." : "")};
}

protocol::GameChoice GamePicker::game() const {
  return {parse_rule_set(rules_).value_or(RuleSet::arcade), parse_mode(mode_).value_or(Mode{}),
          maze_};
}

void GamePicker::draw_preview(Canvas& canvas, Rect area) {
  if (previewed_name_ != maze_) {
    previewed_name_ = maze_;
    previewed_ = maze_ == random_maze_name ? generate_maze(0) : builtin_maze(maze_);
    preview_.reset();
  }
  const float fitting = std::min(area.width / to_float(previewed_->width() + 1),
                                 area.height / to_float(previewed_->height() + 1));
  const int tile = std::max(1, static_cast<int>(fitting));
  if (!preview_ || preview_->tile() != tile) preview_.emplace(wall_grid(*previewed_), tile);
  const auto& picture = preview_->picture(wall_colours(usual_palette, game().mode, 1));
  const Vec size{to_float(picture->width), to_float(picture->height)};
  canvas.picture(picture, rounded(area.centre() - size * 0.5F - Vec{0, 2 * canvas.unit()}),
                 rgb(0xffffff));
}

std::string describe_game(Mode mode, RuleSet rules, const std::string& maze) {
  const std::string both = std::string(name_of(mode)) + " · " + std::string(name_of(rules));
  return maze == default_maze_name(rules) ? both : both + " · " + maze;
}

}  // namespace pacman::gui
