#pragma once

// Choosing a game: the few rows that a first game needs, the rest on a screen of their own, and a
// picture of the maze.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/gui/art/neon.hpp"
#include "client/gui/platform/user_files.hpp"
#include "client/gui/screens/screen.hpp"
#include "client/gui/settings/game_preferences.hpp"

namespace pacman::gui {

class GamePicker {
 public:
  // It changes `chosen` as the player goes. `solo` is true if nobody else will play.
  GamePicker(Context& context, GamePreferences& chosen, bool solo = false);

  // A page with room for the picture at its side.
  static Page page(Sentence title, Sentence text = {});
  // The mode, the rules, the maze, and the way to the rest.
  std::vector<Item> main_rows();
  std::vector<Item> other_rows();
  void draw_preview(Canvas& canvas, Rect area);

  // Throws InputError unless it is a maze.
  void use_file(UserFile file);
  // The chosen maze file may have been edited. Says so if it is no longer a maze.
  void read_file_again();
  // Sets every row to a game that is being played.
  void adopt(const protocol::GamePlan& game);
  protocol::GamePlan plan() const;
  // As it would be if others were to come after all.
  protocol::GamePlan plan_for_company() const;

 private:
  struct OwnMaze {
    std::string name;
    std::shared_ptr<const Maze> maze;
    std::string path;
  };

  std::string maze_name() const;
  UserFile read_file(const std::string& path) const;
  std::vector<OwnMaze> playable_kept_mazes() const;
  void step_maze(int by);
  void use_own_maze(bool use);

  Context& context_;
  GamePreferences& chosen_;
  bool solo_;
  std::optional<OwnMaze> own_maze_;
  bool uses_own_maze_ = false;
  std::shared_ptr<const Maze> random_sample_;
  std::shared_ptr<const Maze> previewed_;
  std::optional<NeonWalls> preview_;
};

// For an owner: starts the next game, on the room's maze file as it is now.
void start_next_game(Context& context, bool is_final = false);

// All that is not on the screen below, which owns the picker.
class GameOptionsScreen : public MenuScreen {
 public:
  GameOptionsScreen(Context& context, GamePicker& picker) : MenuScreen(context), picker_(picker) {}

  std::string_view name() const override { return "options"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void draw_side(Canvas& canvas, Rect area) override { picker_.draw_preview(canvas, area); }

  GamePicker& picker_;
};

}  // namespace pacman::gui
