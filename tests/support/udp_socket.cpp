#include "tests/support/udp_socket.hpp"

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

namespace pacman::test {

using asio::ip::udp;

struct UdpSocket::State {
  asio::io_context io;
  udp::socket socket{io, {asio::ip::address_v4::loopback(), 0}};
};

UdpSocket::UdpSocket()
    : state_(std::make_unique<State>()), port_(state_->socket.local_endpoint().port()) {
  state_->socket.non_blocking(true);
}

UdpSocket::~UdpSocket() = default;

int UdpSocket::handle() const { return static_cast<int>(state_->socket.native_handle()); }

void UdpSocket::send(std::uint16_t port, std::span<const std::uint8_t> bytes) const {
  asio::error_code lost;
  state_->socket.send_to(asio::buffer(bytes.data(), bytes.size()),
                         {asio::ip::address_v4::loopback(), port}, 0, lost);
}

std::optional<UdpSocket::Arrival> UdpSocket::receive() const {
  std::array<std::uint8_t, 2048> bytes;
  udp::endpoint from;
  asio::error_code none;
  const std::size_t size = state_->socket.receive_from(asio::buffer(bytes), from, 0, none);
  if (none) return std::nullopt;
  return Arrival{from.port(), {bytes.begin(), bytes.begin() + size}};
}

void UdpSocket::wait(std::chrono::milliseconds at_most) const {
  state_->socket.async_wait(udp::socket::wait_read, [](const asio::error_code&) {});
  state_->io.restart();
  if (state_->io.run_one_for(at_most) > 0) return;
  state_->socket.cancel();
  state_->io.poll();
}

}  // namespace pacman::test
