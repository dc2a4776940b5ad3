#pragma once

// The player's own maze files. A platform either has a file chooser, or lets the screens look
// through its folders. This one has neither.

#include <optional>
#include <string>
#include <vector>

#include <pacman/input_error.hpp>

namespace pacman::gui {

// Names and paths may be any bytes.
struct MazeFile {
  std::string name;
  std::string text;
  std::string path;  // What reads it again in a later run. Empty if nothing can.
};

struct FolderEntry {
  std::string name;
  std::string path;
  bool is_folder = false;
};

class MazeFiles {
 public:
  virtual ~MazeFiles() = default;

  // False if there is no chooser. Otherwise `take_chosen` gives the file, once, if one is chosen.
  virtual bool open_chooser() { return false; }
  virtual std::optional<MazeFile> take_chosen() { return std::nullopt; }

  // The rest throw InputError. `find` takes a path as it was typed or pasted, from `folder` on.
  // With both empty, it gives the folder to start in.
  virtual FolderEntry find(const std::string& /*typed*/, const std::string& /*folder*/) {
    throw InputError(tr("There are no folders here."));
  }
  // The way up, the folders, and the files that could be mazes.
  virtual std::vector<FolderEntry> list(const std::string& /*folder*/) { return {}; }
  virtual MazeFile read(const std::string& path) {
    throw InputError(tr("{file} cannot be read.", path));
  }
};

}  // namespace pacman::gui
