// A stored room and its recording, to a server that starts with them and is then joined.

#include "tests/network/simulator/world.hpp"
#include "tests/support/framing.hpp"

using namespace pacman::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto parts = unframe({data, size}, UINT16_MAX);
  if (parts.size() < 2) return 0;
  World world;
  world.archive.stored["den"] = {
      "den", {parts[0].begin(), parts[0].end()}, {parts[1].begin(), parts[1].end()}};
  world.restart_server(server_config());
  world.add(player("Ann", {"den"}));
  world.run_for(200ms);
  world.server().stop();
  return 0;
}
