// Raw datagrams from a stranger, to a server with a game running.

#include <cstdlib>

#include "tests/network/simulator/raw_client.hpp"

using namespace pacman::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static World world;
  static Peer& ann = world.join(player("Ann"));
  static int stranger = 0;
  for (const Datagram& answer :
       exchange(world, address_of_host(1000 + ++stranger % 50'000), {data, data + size})) {
    if (answer.size() > size) std::abort();
  }
  world.run_for(100us);
  if (ann->view().status != pacman::client::Status::connected) std::abort();
  return 0;
}
