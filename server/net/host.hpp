#pragma once

// Runs a Server on the real clock, in a loop that any number of transports feed. It logs through
// app/log/log.hpp.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "protocol/address.hpp"
#include "server/core/server.hpp"
#include "server/net/listener.hpp"

namespace asio {
class io_context;
}

namespace pacman::server {

class InProcessTransport;
class UdpListener;

class Host {
 public:
  Host(Config config, Archive& archive);
  // Listens on UDP from the start.
  Host(Config config, Archive& archive, std::optional<protocol::Ip> bind, std::uint16_t port);
  ~Host();

  // Transports are added before `run`, and last as long as the host.

  // With no `bind`, listens on every address, IPv6 too where the machine has it. Port 0 takes any
  // free one. Throws std::runtime_error with one sentence, for a port in use among others.
  void listen_udp(std::optional<protocol::Ip> bind, std::uint16_t port);
  // For one client, which may be on any thread.
  InProcessTransport& listen_in_process();
  // Any other transport. It ends before those that were added earlier.
  void listen(std::unique_ptr<Listener> listener);
  // What such a listener calls, from any thread, when something has arrived.
  std::function<void()> waker();
  // After `listen_udp`. Returns the socket's handle, by which the tenant may send from any thread.
  std::intptr_t share_udp_port(UdpTenant tenant);

  // Where it listens on UDP. The port is 0 if it does not.
  protocol::Address address() const;
  std::string fingerprint() const { return server_.fingerprint(); }

  // Returns once the server has stopped, and its last datagrams are sent.
  void run();

  // From any thread: runs `task` on the loop, then sends what it queued. Dropped after a stop.
  void post(std::function<void(Server&)> task);
  // From any thread.
  void stop(protocol::Cause cause = protocol::Cause::stopping);

  // The loop, for signals, timers and sockets. Their handlers reach the server through `post`.
  asio::io_context& io();

 private:
  class Loop;

  Server server_;
  std::unique_ptr<Loop> loop_;
  UdpListener* udp_ = nullptr;
};

}  // namespace pacman::server
