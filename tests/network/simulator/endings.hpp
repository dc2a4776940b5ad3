#pragma once

// For tests in which a client is turned away, or gives up.

#include "tests/network/simulator/world.hpp"

namespace pacman::test {

inline bool wait_for_end(World& world, const Peer& peer, Duration limit = 30s) {
  return world.run_until([&] { return peer->view().status == client::Status::ended; }, limit);
}

}  // namespace pacman::test
