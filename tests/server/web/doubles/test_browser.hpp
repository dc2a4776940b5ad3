#pragma once

// What a page does to reach a gateway on loopback: a WebSocket, and on request a data channel.

#include <memory>

#include "tests/server/web/doubles/channel_client.hpp"
#include "tests/server/web/doubles/websocket_client.hpp"
#include "tests/support/udp_socket.hpp"

namespace pacman::test {

class TestBrowser {
 public:
  explicit TestBrowser(std::uint16_t web_port, const Dialling& how = {}) : socket(web_port, how) {}

  // Begins to connect one, at the port that the greeting names unless another is given.
  void open_channel(std::uint16_t udp_port = 0);
  bool has_channel() const { return channel && channel->is_open(); }
  // What has come by the data channel. Never blocks.
  std::vector<server::Packet> receive_from_channel();

  WebSocketClient socket;
  UdpSocket udp;
  std::unique_ptr<ChannelClient> channel;
};

}  // namespace pacman::test
