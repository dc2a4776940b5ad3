#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "client/core/session.hpp"
#include "protocol/address.hpp"

namespace pacman::client {

// A Session with a real socket and clock. Only `wait` ever blocks, name look-ups included.
class Connection {
 public:
  // Known servers and seat tickets are kept in `state_folder`; with none, nothing is remembered.
  Connection(const protocol::HostAndPort& server, SessionOptions options,
             const std::optional<std::filesystem::path>& state_folder);
  // Says goodbye.
  ~Connection();

  // Takes in what has arrived and updates the session. Call it each frame, before the key presses.
  void update();
  // Sleeps until a datagram arrives or the time is up.
  void wait(protocol::Duration at_most);

  Session& session();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace pacman::client
