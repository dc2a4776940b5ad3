#include "app/flags/flags.hpp"
#include "client/cli/admin/admin_command.hpp"
#include "client/cli/join_command.hpp"
#include "client/cli/offline/commands.hpp"
#include "client/cli/query_commands.hpp"

int main(int argc, char** argv) {
  using namespace pacman;
  return app::run_program(argc, argv, "pacman-cli", "Networked Pac-Man without a window",
                          [](CLI::App& program) {
                            cli::add_join_command(program);
                            cli::add_query_commands(program);
                            cli::add_offline_commands(program);
                            cli::add_admin_command(program);
                          });
}
