#pragma once

#include <string>
#include <vector>

#include <pacman/script.hpp>

namespace CLI {
class App;
}

namespace pacman::cli {

/// Adds `sim`, `verify` and `maze`. They throw InputError for a bad flag or file, and another
/// std::exception for a failure at run time.
void add_offline_commands(CLI::App& program);

/// Reads an inputs file. Throws an InputError that names it.
std::vector<ScriptedTurn> load_script(const std::string& path);

}  // namespace pacman::cli
