#pragma once

#include "app/flags/flags.hpp"

namespace pacman::cli {

// `link`: prints a link that holds a replay or a maze.
void add_link_command(CLI::App& program);

}  // namespace pacman::cli
