#include "app/flags/flags.hpp"
#include "server/ops/serve.hpp"
#include "server/ops/settings.hpp"

int main(int argc, char** argv) {
  using namespace pacman;
  server::SettingsReader reader;
  return app::run_program(
      argc, argv, "pacman-server", "Hosts rooms of Pac-Man for players and spectators.",
      [&](CLI::App& program) { reader.declare(program); }, [&] { server::serve(reader.read()); });
}
