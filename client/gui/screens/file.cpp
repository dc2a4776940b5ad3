#include "client/gui/screens/file.hpp"

#include "client/gui/screens/context.hpp"
#include "protocol/sharing/shared_link.hpp"

namespace pacman::gui {
namespace {

constexpr std::size_t longest_path = protocol::longest_shared_link + protocol::max_link_length;

}  // namespace

FileScreen::FileScreen(Context& context, Sentence title, Taker take, const std::string& last_file)
    : MenuScreen(context), title_(std::move(title)), take_(std::move(take)) {
  if (context.platform().user_files.has_chooser()) return;
  go_to(last_file.substr(0, last_file.find_last_of("/\\") + 1));
  if (!problem_.empty()) go_to("");
}

void FileScreen::update() {
  if (const std::optional file = context_.platform().user_files.take_chosen()) use(*file);
  MenuScreen::update();
}

void FileScreen::go_to(const std::string& path) {
  UserFiles& files = context_.platform().user_files;
  if (protocol::holds_shared_link(path)) return use({.text = path});
  if (files.has_chooser())
    return context_.toasts().show(tr("That link holds no replay and no maze."));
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

void FileScreen::use(const UserFile& file) {
  try {
    const std::function<void()> then = take_(file);
    navigator_.close();
    if (then) then();
  } catch (const InputError& error) {
    problem_ =
        file.name.empty() ? error.sentence() : tr("{file}: {cause}", file.name, error.sentence());
  }
}

Page FileScreen::page() const {
  const bool failed = !problem_.empty();
  return {.title = failed ? tr("That will not do") : title_,
          .text = protocol::printable(failed ? context_.translate(problem_) : folder_,
                                      protocol::max_sentence_length),
          .title_colour = failed ? ink::bad : ink::accent,
          .width = 264};
}

std::vector<Item> FileScreen::items() {
  if (context_.platform().user_files.has_chooser()) {
    return {button("choose_a_file", tr("Choose a file"),
                   [this] { context_.platform().user_files.open_chooser(); }),
            text_field("link", tr("Link"), typed_, longest_path)
                .with_placeholder(tr("or paste one"))
                .on_enter([this] { go_to(typed_); }),
            back_button()};
  }
  std::vector<Item> rows{text_field("path", tr("Path"), typed_, longest_path)
                             .with_placeholder(tr("or a link, or pick below"))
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
