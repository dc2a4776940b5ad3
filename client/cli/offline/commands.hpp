#pragma once

namespace CLI {
class App;
}

namespace pacman::cli {

/// Adds `sim`, `verify` and `maze`. They throw InputError for a bad flag or file, and another
/// std::exception for a failure at run time.
void add_offline_commands(CLI::App& program);

}  // namespace pacman::cli
