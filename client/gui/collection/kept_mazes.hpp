#pragma once

// The player's own mazes, as text files on the shelf. They need not be playable yet. Each function
// throws std::runtime_error.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/gui/platform/player_storage.hpp"

namespace pacman::gui {

// By their file names.
std::vector<std::string> kept_mazes(Shelf& shelf);
// Nothing if there is none, as for a path.
std::optional<std::string> read_kept_maze(Shelf& shelf, const std::string& file);
void rewrite_kept_maze(Shelf& shelf, const std::string& file, std::string_view text);
void discard_kept_maze(Shelf& shelf, const std::string& file);
// Returns its file's name, which is numbered if another maze has that one.
std::string keep_maze(Shelf& shelf, const std::string& name, std::string_view text);

// "den" for "den.txt", and the other way about, with nothing that any system's files refuse.
std::string name_of_maze_file(const std::string& file);
std::string file_for_maze(const std::string& name);

}  // namespace pacman::gui
