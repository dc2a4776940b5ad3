#pragma once

#include <vector>

#include "app/flags.hpp"
#include "protocol/game_choice.hpp"

namespace pacman::app {

// --rules, --maze, --mode, --seed and --level. `maze_name` holds --maze as it was typed.
std::vector<CLI::Option*> add_game_flags(CLI::App& app, protocol::GameChoice& choice);

// Loads the built-in maze of that name, or else the file. Throws InputError.
protocol::GamePlan load_game(const protocol::GameChoice& choice);

// For a room on someone else's server. Throws InputError for a file.
void require_builtin_maze(const protocol::GameChoice& choice);

// Throws an InputError that names the file.
std::shared_ptr<const Maze> load_maze_file(const std::string& path);

}  // namespace pacman::app
