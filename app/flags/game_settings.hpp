#pragma once

#include <string>
#include <vector>

#include "app/flags/setting.hpp"
#include "protocol/daily.hpp"

namespace pacman::app {

// "arcade, casual, ...", for a message.
std::string builtin_maze_list();

// What chooses a game: rules, maze, mode, seed, level and the options. `maze_name` holds the maze
// as typed.
std::vector<Setting> game_settings(protocol::GameChoice& choice);

// A date, or "today". Throws InputError.
protocol::Day parse_day(const std::string& text);

}  // namespace pacman::app
