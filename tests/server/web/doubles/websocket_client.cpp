#include "tests/server/web/doubles/websocket_client.hpp"

#include <poll.h>

namespace pacman::test {
namespace {

constexpr std::size_t has_long_length = 126;

}  // namespace

std::string upgrade_request(const Dialling& how) {
  return "GET " + how.path +
         " HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
         "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
         how.headers + "\r\n";
}

// Its mask is all zeros.
std::string websocket_frame(Opcode opcode, protocol::Bytes payload) {
  const std::size_t size = payload.size();
  std::string frame{static_cast<char>(0x80 | static_cast<int>(opcode)),
                    static_cast<char>(0x80 | std::min(size, has_long_length))};
  if (size >= has_long_length) frame += {static_cast<char>(size / 256), static_cast<char>(size)};
  return frame.append(4, '\0').append(payload.begin(), payload.end());
}

WebSocketClient::WebSocketClient(std::uint16_t port, const Dialling& how) : tcp_(port, how.host) {
  tcp_.send(upgrade_request(how));
  status_ = std::stoi(tcp_.take_header().substr(std::string_view("HTTP/1.1 ").size()));
  pollfd readable{tcp_.handle(), POLLIN, 0};
  while (status_ == 101 && receive().empty() && greeting_.empty() && !tcp_.is_closed()) {
    poll(&readable, 1, 1);
  }
}

void WebSocketClient::send(protocol::Bytes payload, Opcode opcode) const {
  tcp_.send(websocket_frame(opcode, payload));
}

std::vector<server::Packet> WebSocketClient::receive() {
  std::vector<server::Packet> messages;
  for (std::string& stream = tcp_.received(); stream.size() >= 2;) {
    const protocol::Bytes bytes = protocol::bytes_of(stream);
    const std::size_t header = bytes[1] == has_long_length ? 4 : 2;
    if (bytes.size() < header) break;
    const std::size_t size = header == 4 ? bytes[2] * 256 + bytes[3] : bytes[1];
    if (bytes.size() < header + size) break;

    const auto opcode = static_cast<Opcode>(bytes[0] & 0x0F);
    const protocol::Bytes payload = bytes.subspan(header, size);
    if (opcode == Opcode::text) greeting_.assign(payload.begin(), payload.end());
    if (opcode == Opcode::binary) messages.emplace_back(payload.begin(), payload.end());
    if (opcode == Opcode::ping) {
      ++pings_;
      send(payload, Opcode::pong);
    }
    stream.erase(0, header + size);
  }
  return messages;
}

}  // namespace pacman::test
