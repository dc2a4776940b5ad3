#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace pacman::test {

// A bare UDP socket on a free port of 127.0.0.1, for talking to other ports there.
class UdpSocket {
 public:
  struct Arrival {
    std::uint16_t port = 0;
    std::vector<std::uint8_t> bytes;
  };

  UdpSocket();
  UdpSocket(const UdpSocket&) = delete;
  UdpSocket& operator=(const UdpSocket&) = delete;
  ~UdpSocket();

  int handle() const;
  std::uint16_t port() const { return port_; }
  void send(std::uint16_t port, std::span<const std::uint8_t> bytes) const;
  // Never blocks.
  std::optional<Arrival> receive() const;
  // Until something has come.
  void wait(std::chrono::milliseconds at_most) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
  std::uint16_t port_;
};

}  // namespace pacman::test
