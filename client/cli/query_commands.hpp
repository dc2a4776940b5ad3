#pragma once

#include "app/flags/flags.hpp"

namespace pacman::cli {

// Adds `status`, `rooms` and `scores`.
void add_query_commands(CLI::App& program);

}  // namespace pacman::cli
