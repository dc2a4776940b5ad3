#pragma once

#include <string>
#include <vector>

#include "client/gui/screens/game_picker.hpp"

namespace pacman::gui {

// Finds a maze file for the picker below it: by the platform's chooser, or else folder by folder.
class MazeFileScreen : public MenuScreen {
 public:
  // It starts in the folder of `last_file`, if that is still there.
  MazeFileScreen(Context& context, GamePicker& picker, const std::string& last_file);

  std::string_view name() const override { return "maze_file"; }
  void update() override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void go_to(const std::string& path);
  void use(const MazeFile& file);

  GamePicker& picker_;
  bool has_chooser_;
  std::string folder_;
  std::vector<FolderEntry> entries_;
  std::string typed_;
  Sentence problem_;
};

}  // namespace pacman::gui
