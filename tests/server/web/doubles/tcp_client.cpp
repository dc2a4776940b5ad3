#include "tests/server/web/doubles/tcp_client.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "tests/support/process.hpp"

namespace pacman::test {

TcpClient::TcpClient(std::uint16_t port, int host)
    : handle_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const int on = 1;
  setsockopt(handle_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const sockaddr_in from{AF_INET, 0, {htonl(INADDR_LOOPBACK - 1 + host)}, {}};
  const sockaddr_in to{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
  if (bind(handle_, reinterpret_cast<const sockaddr*>(&from), sizeof from) != 0 ||
      connect(handle_, reinterpret_cast<const sockaddr*>(&to), sizeof to) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot connect");
  }
}

TcpClient::~TcpClient() { close(handle_); }

void TcpClient::send(std::string_view bytes) const {
  ::send(handle_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

std::string& TcpClient::received() {
  std::array<char, 16'384> piece;
  ssize_t size = 0;
  while ((size = recv(handle_, piece.data(), piece.size(), MSG_DONTWAIT)) > 0)
    received_.append(piece.data(), size);
  if (size == 0 || errno != EAGAIN) closed_ = true;
  return received_;
}

bool TcpClient::is_closed() {
  received();
  return closed_;
}

std::string TcpClient::take_header() {
  constexpr std::string_view end = "\r\n\r\n";
  pollfd readable{handle_, POLLIN, 0};
  while (received().find(end) == std::string::npos) {
    if (closed_ || poll(&readable, 1, static_cast<int>(patience.count())) == 0) return "";
  }
  std::string header = received_.substr(0, received_.find(end) + end.size());
  received_.erase(0, header.size());
  return header;
}

}  // namespace pacman::test
