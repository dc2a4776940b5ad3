#pragma once

#include <string>
#include <vector>

#include "client/gui/platform/user_files.hpp"

namespace pacman::gui {

// Finds a file, by the platform's chooser or else folder by folder, or takes a link in its place.
class FileScreen : public MenuScreen {
 public:
  // It throws InputError for a file that will not do. What it returns is done once this has closed.
  using Taker = std::function<std::function<void()>(const UserFile&)>;

  // It starts in the folder of `last_file`, if that is still there. A link is a file's text.
  FileScreen(Context& context, Sentence title, Taker take, const std::string& last_file = "");

  std::string_view name() const override { return "file"; }
  void update() override;

 private:
  Page page() const override;
  std::vector<Item> items() override;
  void go_to(const std::string& path);
  void use(const UserFile& file);

  Sentence title_;
  Taker take_;
  std::string folder_;
  std::vector<FolderEntry> entries_;
  std::string typed_;
  Sentence problem_;
};

}  // namespace pacman::gui
