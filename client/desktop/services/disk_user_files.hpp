#pragma once

#include "client/gui/platform/user_files.hpp"

namespace pacman::desktop {

// Looks through the machine's folders, from the one that the program was started in.
class DiskUserFiles : public gui::UserFiles {
 public:
  gui::FolderEntry find(const std::string& typed, const std::string& folder) override;
  std::vector<gui::FolderEntry> list(const std::string& folder) override;
  gui::UserFile read(const std::string& path) override;
  // In the folder Downloads if the home folder has one, and otherwise in the home folder.
  std::string save(const std::string& name, std::string_view bytes) override;
};

}  // namespace pacman::desktop
