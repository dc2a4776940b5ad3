#pragma once

#include <functional>
#include <vector>

#include <pacman/bots.hpp>

#include "app/flags/flags.hpp"
#include "protocol/game_choice.hpp"

namespace pacman::app {

// A flag for each of `game_settings`. `maze_name` holds --maze as it was typed.
std::vector<CLI::Option*> add_game_flags(CLI::App& app, protocol::GameChoice& choice);
CLI::Option* add_bot_flag(CLI::App& app, const std::string& help,
                          std::function<void(BotKind)> take);

// These two also refuse an option that the mode does not have.

// Loads the built-in maze of that name, or else the file. Throws InputError.
protocol::GamePlan load_game(const protocol::GameChoice& choice);

// For a room on someone else's server. Throws InputError for a file.
void require_builtin_maze(const protocol::GameChoice& choice);

}  // namespace pacman::app
