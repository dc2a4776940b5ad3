#include "client/gui/screens/maze_file.hpp"

#include "client/gui/screens/context.hpp"

namespace pacman::gui {
namespace {

constexpr std::size_t longest_path = 1024;

}  // namespace

MazeFileScreen::MazeFileScreen(Context& context, GamePicker& picker, const std::string& last_file)
    : MenuScreen(context),
      picker_(picker),
      has_chooser_(context.platform().maze_files.open_chooser()) {
  if (has_chooser_) return;
  go_to(last_file.substr(0, last_file.find_last_of("/\\") + 1));
  if (!problem_.empty()) go_to("");
}

void MazeFileScreen::update() {
  if (const std::optional file = context_.platform().maze_files.take_chosen()) use(*file);
  MenuScreen::update();
}

void MazeFileScreen::go_to(const std::string& path) {
  MazeFiles& files = context_.platform().maze_files;
  try {
    const FolderEntry found = files.find(path, folder_);
    if (!found.is_folder) return use(files.read(found.path));
    entries_ = files.list(found.path);
    folder_ = found.path;
    typed_.clear();
    problem_ = {};
    MenuScreen::update();
    if (!menu_.typing() && !entries_.empty()) menu_.focus_on("entry " + entries_.front().path);
  } catch (const InputError& error) {
    problem_ = error.sentence();
  }
}

void MazeFileScreen::use(const MazeFile& file) {
  try {
    picker_.use_file(file);
    navigator_.close();
  } catch (const InputError& error) {
    problem_ = tr("{file}: {cause}", file.name, error.sentence());
  }
}

Page MazeFileScreen::page() const {
  const bool failed = !problem_.empty();
  return {.title = failed ? tr("That will not do") : tr("Maze file"),
          .text = protocol::printable(
              failed ? context_.options().catalogue->translate(problem_) : folder_,
              protocol::max_sentence_length),
          .title_colour = failed ? ink::bad : ink::accent,
          .width = 264};
}

std::vector<Item> MazeFileScreen::items() {
  if (has_chooser_) {
    return {button("choose_a_file", tr("Choose a file"),
                   [this] { context_.platform().maze_files.open_chooser(); }),
            back_button()};
  }
  std::vector<Item> rows{text_field("path", tr("Path"), typed_, longest_path)
                             .with_placeholder(tr("type it, or pick below"))
                             .on_enter([this] { go_to(typed_); })};
  for (const FolderEntry& entry : entries_) {
    rows.push_back(button("entry " + entry.path, protocol::printable(entry.name),
                          [this, path = entry.path] { go_to(path); })

                       .with_value(entry.is_folder ? tr("folder") : Sentence()));
  }
  rows.push_back(back_button());
  return rows;
}

}  // namespace pacman::gui
