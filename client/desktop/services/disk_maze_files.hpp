#pragma once

#include "client/gui/platform/maze_files.hpp"

namespace pacman::desktop {

// Looks through the machine's folders, from the one that the program was started in.
class DiskMazeFiles : public gui::MazeFiles {
 public:
  gui::FolderEntry find(const std::string& typed, const std::string& folder) override;
  std::vector<gui::FolderEntry> list(const std::string& folder) override;
  gui::MazeFile read(const std::string& path) override;
};

}  // namespace pacman::desktop
