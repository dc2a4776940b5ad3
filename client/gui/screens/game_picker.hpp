#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/gui/art/neon.hpp"
#include "client/gui/menu/menu.hpp"
#include "client/gui/paint/canvas.hpp"
#include "protocol/game_choice.hpp"

namespace pacman::gui {

// The rows that choose a mode, rules and a maze, and a picture of that maze.
class GamePicker {
 public:
  static constexpr float preview_height = 68;

  std::vector<Item> items();
  protocol::GameChoice game() const;
  void draw_preview(Canvas& canvas, Rect area);

 private:
  std::string mode_ = std::string(mode_table.front().name);
  std::string rules_ = "arcade";
  std::string maze_ = "arcade";
  std::string own_maze_ = maze_;
  std::string previewed_name_;
  std::shared_ptr<const Maze> previewed_;
  std::optional<NeonWalls> preview_;
};

// "versus · casual · orchard". The maze is left out if it is the rules' own.
std::string describe_game(Mode mode, RuleSet rules, const std::string& maze);

}  // namespace pacman::gui
