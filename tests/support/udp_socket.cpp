#include "tests/support/udp_socket.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace pacman::test {
namespace {

sockaddr_in loopback(std::uint16_t port) {
  return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
}

}  // namespace

UdpSocket::UdpSocket() : handle_(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)) {
  sockaddr_in address = loopback(0);
  socklen_t length = sizeof address;
  auto* plain = reinterpret_cast<sockaddr*>(&address);
  if (bind(handle_, plain, length) != 0 || getsockname(handle_, plain, &length) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot open a socket");
  }
  port_ = ntohs(address.sin_port);
}

UdpSocket::~UdpSocket() { close(handle_); }

void UdpSocket::send(std::uint16_t port, std::span<const std::uint8_t> bytes) const {
  const sockaddr_in to = loopback(port);
  sendto(handle_, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
}

std::optional<UdpSocket::Arrival> UdpSocket::receive() const {
  std::array<std::uint8_t, 2048> bytes;
  sockaddr_in from{};
  socklen_t length = sizeof from;
  const ssize_t size =
      recvfrom(handle_, bytes.data(), bytes.size(), 0, reinterpret_cast<sockaddr*>(&from), &length);
  if (size < 0) return std::nullopt;
  return Arrival{ntohs(from.sin_port), {bytes.begin(), bytes.begin() + size}};
}

}  // namespace pacman::test
