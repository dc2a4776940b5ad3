// Turns the clients of pacman-cli into browsers, to load a gateway on this machine.

#include "tests/server/web/doubles/browser_bridge.hpp"

#include <fmt/format.h>

#include "app/flags/flags.hpp"
#include "os/process.hpp"

int main(int argc, char** argv) {
  using namespace pacman;
  test::BridgeOptions options;
  bool websockets_only = false;
  std::optional<protocol::Duration> seconds;
  return app::run_program(
      argc, argv, "browser_bridge",
      "Makes a browser of each client that dials it; prints the address to join",
      [&](CLI::App& program) {
        app::require(
            app::add_number(program, "--web-port", "The server's", options.web_port, 1, 65535));
        app::add_number(program, "--browsers", "How many clients will come", options.browsers, 1,
                        10'000);
        app::add_switch(program, "--websockets", "Open no data channels", websockets_only);
        app::add_seconds(program, seconds);
      },
      [&] {
        os::raise_open_file_limit();
        options.data_channels = !websockets_only;
        const test::BrowserBridge bridge(options);
        fmt::print("{}\n", bridge.address());
        std::fflush(stdout);
        std::this_thread::sleep_for(seconds.value_or(std::chrono::minutes(10)));
      });
}
