#include "server/net/broadcast_socket.hpp"

#include <array>
#include <utility>

#include "os/network_interfaces.hpp"
#include "protocol/wire/datagram.hpp"

namespace pacman::server {

std::unique_ptr<BroadcastSocket> BroadcastSocket::open_for(asio::io_context& io,
                                                           const protocol::Address& own,
                                                           std::function<void()> wake_loop) {
  for (const os::InterfaceAddress& each : os::interface_addresses()) {
    const auto* v4 = std::get_if<os::Ipv4Bytes>(&each.ip);
    if (v4 == nullptr || protocol::Ip::from_v4(*v4) != own.ip || !each.broadcast) continue;
    asio::ip::udp::socket socket(io, asio::ip::udp::v4());
    // Servers on this machine's other addresses in that network each get a copy.
    socket.set_option(asio::socket_base::reuse_address(true));
    socket.non_blocking(true);
    asio::error_code in_use;
    socket.bind({asio::ip::address_v4(*each.broadcast), own.port}, in_use);
    if (!in_use) return std::make_unique<BroadcastSocket>(std::move(socket), std::move(wake_loop));
  }
  return nullptr;
}

BroadcastSocket::BroadcastSocket(asio::ip::udp::socket socket, std::function<void()> wake_loop)
    : socket_(std::move(socket)), wake_loop_(std::move(wake_loop)) {
  watch();
}

void BroadcastSocket::watch() {
  socket_.async_wait(asio::ip::udp::socket::wait_read, [this](const asio::error_code& error) {
    if (error) return;
    readable_ = true;
    wake_loop_();
  });
}

void BroadcastSocket::drain(const Receiver& receive) {
  constexpr int most_at_once = 64;
  if (!std::exchange(readable_, false)) return;
  // One byte more than is allowed, so that an oversized datagram is seen to be so.
  std::array<std::uint8_t, protocol::max_datagram_bytes + 1> bytes;
  for (int count = 0; count < most_at_once; ++count) {
    asio::ip::udp::endpoint from;
    asio::error_code none_left;
    const std::size_t size = socket_.receive_from(asio::buffer(bytes), from, 0, none_left);
    if (none_left) break;
    receive({protocol::Ip::from_v4(from.address().to_v4().to_bytes()), from.port()},
            {bytes.data(), size});
  }
  watch();
}

}  // namespace pacman::server
