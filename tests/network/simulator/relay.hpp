#pragma once

// The simulator's delay and loss on real sockets, between one client and a server on loopback.

#include <atomic>
#include <cstdint>
#include <thread>

#include "tests/network/simulator/link_emulator.hpp"
#include "tests/support/udp_socket.hpp"

namespace pacman::test {

class Relay {
 public:
  Relay(std::uint16_t server_port, const Conditions& conditions, std::uint64_t seed);
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;
  ~Relay();

  std::uint16_t port() const { return socket_.port(); }

 private:
  void run(std::uint16_t server_port, const Conditions& conditions, std::uint64_t seed);

  UdpSocket socket_;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace pacman::test
