#pragma once

// The player's own mazes: their list, a new one, and what can be done with one.

#include <optional>
#include <string>
#include <vector>

#include "client/gui/editor/maze_draft.hpp"
#include "client/gui/screens/screen.hpp"
#include "protocol/game_choice.hpp"

namespace pacman::gui {

struct OwnMaze {
  std::string name;
  std::string text;
  std::string file;  // Empty until it is kept.
};

// Nothing, with a toast, if it has a mistake.
std::optional<protocol::GamePlan> plan_for_maze(Context& context, const OwnMaze& maze);

class MazesScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  std::string_view name() const override { return "mazes"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;

  std::vector<std::string> files_;
  std::optional<double> listed_;
};

// A menu beside a picture of a maze.
class DraftMenuScreen : public MenuScreen {
 protected:
  DraftMenuScreen(Context& context, MazeDraft draft)
      : MenuScreen(context), draft_(std::move(draft)) {}

  void draw_side(Canvas& canvas, Rect area) override;

  MazeDraft draft_;
};

class NewMazeScreen : public DraftMenuScreen {
 public:
  explicit NewMazeScreen(Context& context);

  std::string_view name() const override { return "new_maze"; }

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void make_draft();

  std::string origin_;  // A built-in maze's name, or empty.
  int width_ = 19;
  int height_ = 21;
};

class MazeScreen : public DraftMenuScreen {
 public:
  MazeScreen(Context& context, OwnMaze maze, bool begins_in_editor = false);

  std::string_view name() const override { return "maze"; }
  void update() override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void keep();
  void edit();
  void rename(const std::string& name);
  void discard(const std::string& replacement);

  OwnMaze maze_;
  bool wants_editor_;
};

}  // namespace pacman::gui
