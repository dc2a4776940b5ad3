#pragma once

// Gives a browser to each UDP client that dials it, so that pacman-cli can play through a gateway.
// Each starts on its WebSocket, and moves to its data channel once that is open.

#include <atomic>
#include <cstdint>
#include <string>
#include <thread>

#include "tests/support/udp_socket.hpp"

namespace pacman::test {

struct BridgeOptions {
  std::uint16_t web_port = 0;
  bool data_channels = true;
  std::uint16_t udp_port = 0;  // Where the channels lead, if not to the port in the greeting.
  std::string forwarded_for;
  int browsers = 0;  // Connected beforehand, since a crowd that comes at once would have to wait.
};

class BrowserBridge {
 public:
  explicit BrowserBridge(BridgeOptions options) : options_(std::move(options)) {}
  BrowserBridge(const BrowserBridge&) = delete;
  BrowserBridge& operator=(const BrowserBridge&) = delete;

  // "127.0.0.1:PORT"
  std::string address() const { return "127.0.0.1:" + std::to_string(socket_.port()); }
  // How many datagrams the server has sent by each way.
  int by_websocket() const { return by_websocket_; }
  int by_channel() const { return by_channel_; }
  // As a page does whose channel has gone silent.
  void return_to_websockets() { may_use_channels_ = false; }

 private:
  void run(const std::stop_token& stop);

  const BridgeOptions options_;
  UdpSocket socket_;
  std::atomic<bool> may_use_channels_ = true;
  std::atomic<int> by_websocket_ = 0;
  std::atomic<int> by_channel_ = 0;
  std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

}  // namespace pacman::test
