#pragma once

// Replays and mazes on their way in and out, as links and files.

#include <string>

#include "client/gui/platform/user_files.hpp"
#include "client/gui/screens/context.hpp"
#include "protocol/sharing/shared_link.hpp"

namespace pacman::gui {

// Shows what a link holds, or goes where it leads. Throws InputError.
void open_link(Context& context, const std::string& pasted);
// The file itself, or the maze of the link that it holds. Throws InputError.
UserFile maze_in(const UserFile& file);
// Opens a replay or a maze, whichever the file or link turns out to be.
Item open_row(Context& context);

// For a daily challenge, with its result. One that is too long for a chat is offered as a file.
void copy_run(Context& context, const std::string& file, int game);
void save_replay(Context& context, const std::string& file);
void copy_maze(Context& context, const protocol::SharedMaze& maze);
void save_maze(Context& context, const protocol::SharedMaze& maze);
// Nothing for a built-in one.
void add_keep_maze_row(Context& context, const protocol::GamePlan& game, std::vector<Item>& rows);

}  // namespace pacman::gui
