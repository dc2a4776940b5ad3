#include "app/flags/flags.hpp"
#include "server/ops/serve.hpp"

int main(int argc, char** argv) {
  using namespace pacman;
  server::TypedValues flags;
  return app::run_program(
      argc, argv, "pacman-server", "Hosts rooms of Pac-Man for players and spectators.",
      [&](CLI::App& program) { server::declare_flags(program, flags); },
      [&] { server::serve(flags); });
}
