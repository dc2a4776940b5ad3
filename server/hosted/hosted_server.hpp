#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "protocol/address.hpp"
#include "protocol/game_choice.hpp"

namespace pacman::server {

struct HostedOptions {
  std::string name;
  std::string password;
  protocol::GamePlan game;
  bool loopback_only = false;  // Playing alone opens nothing to the network.
  // If absent, the first free port that a LAN search asks, or else any. 0 is any free port.
  std::optional<std::uint16_t> port;
  std::filesystem::path data_folder;  // Its key, scores and replays.
};

// A server on a thread of its own, for a window that hosts.
class HostedServer {
 public:
  // Listens before it returns. Throws std::runtime_error with one sentence.
  explicit HostedServer(const HostedOptions& options);
  // Tells the clients that the host has left, and waits until scores and replays are on disk.
  ~HostedServer();

  protocol::Address address() const;
  std::string fingerprint() const;

 private:
  struct Running;
  std::unique_ptr<Running> running_;
};

}  // namespace pacman::server
