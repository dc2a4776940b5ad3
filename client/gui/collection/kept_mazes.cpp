#include "client/gui/collection/kept_mazes.hpp"

#include <algorithm>

#include "protocol/text.hpp"

namespace pacman::gui {
namespace {

constexpr const char* maze_folder = "mazes/";

// Windows takes these for devices, whatever follows a dot.
bool is_device_name(const std::string& name) {
  const std::string word = protocol::comparable_name(name);
  const bool is_port = word.size() >= 4 && word.size() <= 5 &&
                       (word.starts_with("com") || word.starts_with("lpt")) &&
                       (word[3] < 'a' || word[3] > 'z');
  return is_port || word == "con" || word == "prn" || word == "aux" || word == "nul";
}

}  // namespace

std::vector<std::string> kept_mazes(Shelf& shelf) { return shelf.names_in(maze_folder); }

std::optional<std::string> read_kept_maze(Shelf& shelf, const std::string& file) {
  return std::ranges::count(kept_mazes(shelf), file) > 0 ? shelf.get(maze_folder + file)
                                                         : std::nullopt;
}

void rewrite_kept_maze(Shelf& shelf, const std::string& file, std::string_view text) {
  shelf.put(maze_folder + file, text);
}

void discard_kept_maze(Shelf& shelf, const std::string& file) { shelf.discard(maze_folder + file); }

std::string keep_maze(Shelf& shelf, const std::string& name, std::string_view text) {
  const std::vector<std::string> files = kept_mazes(shelf);
  for (std::size_t number = 1;; ++number) {
    std::string file =
        file_for_maze(number == 1 ? name : protocol::numbered_name(name, ' ', number));
    // Some systems ignore letter case.
    const auto namesake =
        std::ranges::find(files, protocol::comparable_name(file), [](const std::string& other) {
          return protocol::comparable_name(protocol::printable(other));
        });
    if (namesake == files.end()) {
      rewrite_kept_maze(shelf, file, text);
      return file;
    }
    if (shelf.get(maze_folder + *namesake) == text) return *namesake;
  }
}

std::string name_of_maze_file(const std::string& file) {
  return protocol::clean_name(
             protocol::printable(file.substr(0, file.rfind('.')), protocol::max_name_length))
      .value_or("custom");
}

std::string file_for_maze(const std::string& name) {
  std::string file = protocol::printable(name, protocol::max_name_length);
  std::ranges::replace_if(
      file,
      [](char mark) {
        return std::string_view("./\\:*?\"<>|$").find(mark) != std::string_view::npos;
      },
      '_');
  return file + (is_device_name(file) ? "_.txt" : ".txt");
}

}  // namespace pacman::gui
