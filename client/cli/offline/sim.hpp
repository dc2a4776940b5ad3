#pragma once

namespace CLI {
class App;
}

namespace pacman::cli {

void add_sim_command(CLI::App& program);

}  // namespace pacman::cli
