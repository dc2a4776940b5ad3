#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "client/core/network.hpp"
#include "tests/network/simulator/link_emulator.hpp"

namespace pacman::test {

class SimulatedSocket;

// One local network, 10.0.0.0/24, and the clock that all its machines share.
class SimulatedNetwork {
 public:
  static protocol::Ip ip_of_machine(std::uint8_t number) {
    return protocol::Ip::from_v4({10, 0, 0, number});
  }
  static protocol::Ip broadcast_ip() { return ip_of_machine(255); }

  explicit SimulatedNetwork(std::uint64_t seed) : link_(seed) {}

  protocol::Time now() const { return now_; }
  // Moves the clock on, and delivers what has arrived by then.
  void pass(protocol::Duration span);
  bool is_bound(const protocol::Address& address) const;
  std::size_t open_sockets() const { return sockets_.size(); }

  Conditions conditions{std::chrono::milliseconds(2)};
  std::vector<protocol::Ip> cut_off;  // Nothing is sent to or from these machines.

 private:
  friend class SimulatedSocket;
  struct InFlight {
    protocol::Address from;
    protocol::Address to;
    Datagram bytes;
  };

  protocol::Time now_{std::chrono::hours(1)};
  LinkEmulator link_;
  std::multimap<protocol::Time, InFlight> in_flight_;
  std::vector<SimulatedSocket*> sockets_;
  std::uint16_t next_free_port_ = 40000;
};

class SimulatedSocket : public client::Transport {
 public:
  // Port 0 takes a free one. Throws std::runtime_error for one that is in use.
  SimulatedSocket(SimulatedNetwork& network, protocol::Address own,
                  std::vector<protocol::Address> peers = {});
  ~SimulatedSocket() override;

  const protocol::Address& own_address() const { return own_; }
  const std::vector<protocol::Address>* addresses() override { return &peers_; }
  void send(const protocol::Address& to, protocol::Bytes datagram) override;
  void drain(const Receiver& receive) override;

 private:
  friend class SimulatedNetwork;

  SimulatedNetwork& network_;
  protocol::Address own_;
  std::vector<protocol::Address> peers_;
  std::vector<SimulatedNetwork::InFlight> inbox_;
};

}  // namespace pacman::test
