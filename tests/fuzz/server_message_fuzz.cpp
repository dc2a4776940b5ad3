// What two clients might say in a datagram or through the channel, to a server with an honest
// player.

#include <array>
#include <cstdlib>

#include "tests/network/simulator/raw_client.hpp"
#include "tests/support/framing.hpp"

using namespace pacman;
using namespace pacman::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  World world;
  const Peer& ann = world.join(player("Ann"));
  const std::array addresses{address_of_host(100), address_of_host(101)};
  std::array clients{RawClient(world, addresses[0]), RawClient(world, addresses[1])};
  for (const protocol::Bytes message : unframe({data, size}, protocol::max_message_bytes)) {
    for (std::size_t index = 0; index < clients.size(); ++index) {
      clients[index].send({message.begin(), message.end()});
      world.inject(addresses[index], clients[index].seal(message));
      world.run_for(message.size() > protocol::open_header_bytes ? 17ms : 1ms);
    }
  }
  // A fuzzer sees inside the process, and can copy Ann's secret. Nothing else may unseat her.
  const bool seated = ann->view().status == client::Status::connected && ann.room().seat == 0;
  if (!seated && ann->view().ending.cause != protocol::Cause::replaced) std::abort();
  world.server().stop();
  for (std::size_t game = 0; game < world.archive.replays.size(); ++game) {
    if (world.archive.replay(game).first_mismatch()) std::abort();
  }
  return 0;
}
