#pragma once

#include <memory>
#include <optional>

#include "server/core/server.hpp"
#include "server/in_process/in_process_transport.hpp"
#include "tests/client/gui/simulator/simulated_network.hpp"
#include "tests/network/simulator/memory.hpp"

namespace pacman::test {

// The real server core on the simulated network, with no thread. It does nothing between updates.
class SimulatedServer : private server::Transport {
 public:
  // With no address it opens no port.
  SimulatedServer(SimulatedNetwork& network, const std::optional<protocol::Address>& address,
                  const server::Config& config, MemoryArchive& archive);
  // Tells the clients that the host has left.
  ~SimulatedServer() override;

  void update();
  // It will end with no word to anybody, and store nothing more.
  void kill() { is_killed_ = true; }

  server::Server& core() { return core_; }
  server::InProcessTransport& in_process() { return in_process_; }
  // Only of one that has a port.
  protocol::HostAndPort address() const;

 private:
  server::TransportKind kind() const override { return server::TransportKind::udp; }
  void send(const server::Path& path, protocol::Bytes datagram) override {
    socket_->send(path.remote, datagram);
  }

  SimulatedNetwork& network_;
  MemoryArchive& archive_;
  std::unique_ptr<SimulatedSocket> socket_;
  server::InProcessTransport in_process_;
  server::Server core_;
  bool is_killed_ = false;
};

}  // namespace pacman::test
