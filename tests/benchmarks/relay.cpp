// A relay on loopback with 150 ms round trip, 20 ms jitter and 5% loss, to try the real programs.

#include <fmt/format.h>

#include "app/flags/flags.hpp"
#include "tests/network/simulator/relay.hpp"
#include "tests/network/simulator/world.hpp"

int main(int argc, char** argv) {
  using namespace pacman;
  std::uint16_t server_port = protocol::default_port;
  std::optional<protocol::Duration> seconds;
  return app::run_program(
      argc, argv, "relay",
      "A bad connection to a server on this machine; prints the address to join",
      [&](CLI::App& program) {
        app::add_number(program, "--port", "The server's port", server_port, 1, 65535);
        app::add_seconds(program, seconds);
      },
      [&] {
        const test::Relay relay(server_port, test::poor_wifi, 1);
        fmt::print("127.0.0.1:{}\n", relay.port());
        std::fflush(stdout);
        std::this_thread::sleep_for(seconds.value_or(std::chrono::minutes(10)));
      });
}
