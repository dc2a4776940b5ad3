#pragma once

#include "app/flags/flags.hpp"

namespace pacman::cli {

/// `maze`, which checks a maze file or prints a generated one.
void add_maze_command(CLI::App& program);

}  // namespace pacman::cli
