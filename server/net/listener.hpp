#pragma once

// The side of a transport that a Host's loop drives. A listener is made with a function that wakes
// the loop, and calls it when something has arrived; the loop then calls `deliver` and `flush`.

#include <cstddef>
#include <functional>

#include "server/core/server.hpp"

namespace pacman::server {

class Listener {
 public:
  virtual ~Listener() = default;

  // Hands the server what has arrived, without blocking. Also called before every tick.
  virtual void deliver(Server& server) = 0;
  // Sends what the server has queued.
  virtual void flush() {}
  // While it is polled, `deliver` comes every few milliseconds unasked, so waking the loop is a
  // cost that the listener may save.
  virtual void set_polled(bool /*polled*/) {}
};

// Another protocol on the game's UDP port. It sees each datagram first, on the loop's thread, and
// returns true for those that are its own.
using UdpTenant = std::function<bool(const Path& from, protocol::Bytes datagram)>;
// The most of a datagram that a tenant is shown. It is more than the game allows, so an oversized
// one is still seen to be so.
inline constexpr std::size_t max_udp_bytes = 1500;

}  // namespace pacman::server
