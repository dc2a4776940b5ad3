#pragma once

// The browser's end of the gateway's WebSocket, written out so that a test can break its rules.

#include <cstdint>
#include <string>
#include <vector>

#include "server/web/backlog.hpp"
#include "tests/server/web/doubles/tcp_client.hpp"

namespace pacman::test {

enum class Opcode : std::uint8_t { text = 1, binary = 2, ping = 9, pong = 10 };

struct Dialling {
  int host = 1;  // As TcpClient takes it.
  std::string headers = "Sec-WebSocket-Protocol: pacman.1\r\n";
  std::string path = "/gateway";
};

std::string upgrade_request(const Dialling& how);
std::string websocket_frame(Opcode opcode, protocol::Bytes payload);

class WebSocketClient {
 public:
  // Waits for the answer, and if that is 101, for the greeting.
  explicit WebSocketClient(std::uint16_t port, const Dialling& how = {});

  int status() const { return status_; }
  const std::string& greeting() const { return greeting_; }
  TcpClient& tcp() { return tcp_; }

  void send(protocol::Bytes payload, Opcode opcode = Opcode::binary) const;
  // The binary messages that have come. It answers pings. Never blocks.
  std::vector<server::Packet> receive();
  int pings() const { return pings_; }

 private:
  TcpClient tcp_;
  int status_ = 0;
  std::string greeting_;
  int pings_ = 0;
};

}  // namespace pacman::test
