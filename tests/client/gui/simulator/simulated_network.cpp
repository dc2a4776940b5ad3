#include "tests/client/gui/simulator/simulated_network.hpp"

#include <algorithm>
#include <stdexcept>

namespace pacman::test {

void SimulatedNetwork::pass(protocol::Duration span) {
  now_ += span;
  while (!in_flight_.empty() && in_flight_.begin()->first <= now_) {
    const InFlight arrived = std::move(in_flight_.extract(in_flight_.begin()).mapped());
    for (SimulatedSocket* socket : sockets_) {
      const bool reaches = arrived.to.ip == socket->own_.ip || arrived.to.ip == broadcast_ip();
      if (reaches && arrived.to.port == socket->own_.port) socket->inbox_.push_back(arrived);
    }
  }
}

bool SimulatedNetwork::is_bound(const protocol::Address& address) const {
  return std::any_of(sockets_.begin(), sockets_.end(),
                     [&](const SimulatedSocket* socket) { return socket->own_ == address; });
}

SimulatedSocket::SimulatedSocket(SimulatedNetwork& network, protocol::Address own,
                                 std::vector<protocol::Address> peers)
    : network_(network), own_(own), peers_(std::move(peers)) {
  if (own_.port == 0) own_.port = network.next_free_port_++;
  if (network.is_bound(own_)) throw std::runtime_error(to_string(own_) + " is in use.");
  network.sockets_.push_back(this);
}

SimulatedSocket::~SimulatedSocket() { std::erase(network_.sockets_, this); }

void SimulatedSocket::send(const protocol::Address& to, protocol::Bytes datagram) {
  const auto is_an_end = [&](const protocol::Ip& ip) { return ip == own_.ip || ip == to.ip; };
  if (std::ranges::any_of(network_.cut_off, is_an_end)) return;
  for (auto& copy : network_.link_.carry(network_.conditions, {datagram.begin(), datagram.end()})) {
    network_.in_flight_.emplace(network_.now_ + copy.delay,
                                SimulatedNetwork::InFlight{own_, to, std::move(copy.bytes)});
  }
}

void SimulatedSocket::drain(const Receiver& receive) {
  for (const auto& arrived : std::exchange(inbox_, {})) receive(arrived.from, arrived.bytes);
}

}  // namespace pacman::test
