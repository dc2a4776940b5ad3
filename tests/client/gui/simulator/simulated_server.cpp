#include "tests/client/gui/simulator/simulated_server.hpp"

namespace pacman::test {

SimulatedServer::SimulatedServer(SimulatedNetwork& network,
                                 const std::optional<protocol::Address>& address,
                                 const server::Config& config, MemoryArchive& archive)
    : network_(network),
      archive_(archive),
      socket_(address ? std::make_unique<SimulatedSocket>(network, *address) : nullptr),
      core_(config, archive, [](std::string_view) {}) {}

SimulatedServer::~SimulatedServer() {
  if (is_killed_) return;
  update();
  core_.stop(protocol::Cause::host_left);
}

void SimulatedServer::update() {
  const protocol::Time now = network_.now();
  in_process_.deliver(core_, now);
  if (socket_) {
    socket_->drain([&](const protocol::Address& from, protocol::Bytes datagram) {
      core_.receive({this, from, socket_->own_address().ip}, datagram, now);
    });
  }
  core_.update(now);
  if (!archive_.submitted.empty()) archive_.commit();
}

protocol::HostAndPort SimulatedServer::address() const {
  return {to_string(socket_->own_address().ip), socket_->own_address().port};
}

}  // namespace pacman::test
