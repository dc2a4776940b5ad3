#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "protocol/address.hpp"
#include "server/core/server.hpp"

namespace asio {
class io_context;
}

namespace pacman::server {

// A Server with a real socket and clock. It logs through app/log/log.hpp.
class Host {
 public:
  // With no `bind`, listens on every address, IPv6 too where the machine has it. Port 0 takes any
  // free one. Throws std::runtime_error with one sentence, for a port in use among others.
  Host(Config config, Archive& archive, std::optional<protocol::Ip> bind, std::uint16_t port);
  ~Host();

  protocol::Address address() const;
  std::string fingerprint() const;

  // Returns once the server has stopped, and its last datagrams are sent.
  void run();

  // From any thread: runs `task` on the loop, then sends what it queued. Dropped after a stop.
  void post(std::function<void(Server&)> task);
  // From any thread.
  void stop(std::string sentence);

  // The loop, for signals, timers and sockets. Their handlers reach the server through `post`.
  asio::io_context& io();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace pacman::server
