#pragma once

// `pacman-cli admin`, which passes a command to a server on this machine and prints the reply.

namespace CLI {
class App;
}

namespace pacman::cli {

void add_admin_command(CLI::App& program);

}  // namespace pacman::cli
