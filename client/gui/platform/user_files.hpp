#pragma once

// The files that a player opens and saves. A platform either has a file chooser, or lets the
// screens look through its folders.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <pacman/input_error.hpp>

namespace pacman::gui {

// Names and paths may be any bytes.
struct UserFile {
  std::string name;
  std::string text;
  std::string path;  // What reads it again in a later run. Empty if nothing can.
};

struct FolderEntry {
  std::string name;
  std::string path;
  bool is_folder = false;
};

class UserFiles {
 public:
  // Of a file that is opened from a screen: some ten days of play.
  static constexpr std::size_t most_bytes = std::size_t{4} << 20U;

  virtual ~UserFiles() = default;

  // With one, `take_chosen` gives the file, once, if one is chosen.
  virtual bool has_chooser() const { return false; }
  virtual void open_chooser() {}
  virtual std::optional<UserFile> take_chosen() { return std::nullopt; }

  // These three throw InputError. `find` takes a path as it was typed or pasted, from `folder` on.
  // With both empty, it gives the folder to start in.
  virtual FolderEntry find(const std::string& /*typed*/, const std::string& /*folder*/) {
    throw InputError(tr("There are no folders here."));
  }
  // The way up, the folders, and the files that are small enough.
  virtual std::vector<FolderEntry> list(const std::string& /*folder*/) { return {}; }
  virtual UserFile read(const std::string& path) {
    throw InputError(tr("{file} cannot be read.", path));
  }

  // Among the player's downloads, and over no other file. `name` is fit for a file. Returns what
  // to look for, or throws std::runtime_error.
  virtual std::string save(const std::string& name, std::string_view bytes) = 0;
};

}  // namespace pacman::gui
