#pragma once

#include "app/flags/flags.hpp"

namespace pacman::cli {

// Adds `join`: one real client with no window, or thousands of them for load.
void add_join_command(CLI::App& program);

}  // namespace pacman::cli
