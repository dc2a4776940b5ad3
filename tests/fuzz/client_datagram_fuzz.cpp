// Raw datagrams from a stranger, to a client that is dialling and to one that is playing.

#include <cstdlib>

#include "tests/network/simulator/world.hpp"

using namespace pacman;
using namespace pacman::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static World world;
  static Peer& ann = world.join(player("Ann"));
  ann.inbox.emplace_back(data, data + size);
  ann->update(world.now());
  world.run_for(100us);
  if (ann->view().status != client::Status::connected) std::abort();

  // With a real Retry behind it, the client also looks at an Accept.
  static Peer& bob = []() -> Peer& {
    Peer& peer = world.add(player("Bob"));
    world.run_for(peer.frame_time);
    peer.cut_off = true;
    world.run_for(1ms);
    peer.frozen = true;
    return peer;
  }();
  bob.inbox = {{data, data + size}};
  bob->update(bob.next_frame);
  if (!bob->view().fingerprint.empty()) std::abort();
  return 0;
}
