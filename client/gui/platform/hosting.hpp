#pragma once

// Runs a server for a player who hosts, or who plays alone.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "client/core/network.hpp"
#include "protocol/game_choice.hpp"

namespace pacman::gui {

struct HostOptions {
  std::string name;
  std::string password;
  protocol::GamePlan game;
  bool alone = false;  // No other machine can reach it, and it has a port only if one is named.
  // If absent, the first free port that a LAN search asks, or else any. 0 is any free port.
  std::optional<std::uint16_t> port;
};

// Destroying it tells the guests that the host has left, and saves its scores and replays.
class LocalServer {
 public:
  virtual ~LocalServer() = default;

  // The host's own way in, which uses no network. It must not outlive the server.
  virtual std::unique_ptr<client::Transport> connect() = 0;
  virtual std::string fingerprint() const = 0;
  // Where friends can reach it. Nothing when playing alone.
  virtual std::optional<protocol::HostAndPort> address_for_friends() const = 0;
};

class Hosting {
 public:
  virtual ~Hosting() = default;
  // Throws std::runtime_error with one sentence.
  virtual std::unique_ptr<LocalServer> start(const HostOptions& options) = 0;
};

}  // namespace pacman::gui
