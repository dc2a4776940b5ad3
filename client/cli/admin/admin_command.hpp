#pragma once

namespace CLI {
class App;
}

namespace pacman::cli {

void add_admin_command(CLI::App& program);

}  // namespace pacman::cli
