// Any user can reach a loopback port, and any program can have it once we are gone. So each end
// sends a secret from the file, which only its owner can read: first the caller, then the acceptor.

#include "os/local_socket.hpp"

#include <sodium.h>

#include <array>
#include <asio/ip/tcp.hpp>
#include <sstream>

#include "os/file.hpp"

namespace pacman::os {
namespace {

// The file is this word, the port, the caller's secret and the acceptor's.
constexpr std::string_view file_format = "pacman-local-socket-1";

asio::generic::stream_protocol::endpoint loopback_port(std::uint16_t port) {
  return asio::ip::tcp::endpoint(asio::ip::address_v4::loopback(), port);
}

std::uint16_t port_of(const asio::generic::stream_protocol::endpoint& endpoint) {
  asio::ip::tcp::endpoint tcp;
  std::memcpy(tcp.data(), endpoint.data(), endpoint.size());
  return tcp.port();
}

std::string new_secret() {
  if (sodium_init() < 0) throw std::runtime_error("there is no source of random numbers");
  std::array<unsigned char, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  std::array<char, 2 * bytes.size() + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
}

bool hears(LocalStream& stream, const std::string& secret) {
  std::string heard(secret.size(), '\0');
  return stream.read(heard.data(), std::ssize(heard)) &&
         sodium_memcmp(heard.data(), secret.data(), secret.size()) == 0;
}

}  // namespace

void LocalAcceptor::listen_at(const std::filesystem::path& path) {
  open(loopback_port(0).protocol());
  bind(loopback_port(0));
  listen();
  callers_secret_ = new_secret();
  own_secret_ = new_secret();
  replace_file(path, std::string(file_format) + " " + std::to_string(port_of(local_endpoint())) +
                         " " + callers_secret_ + " " + own_secret_ + "\n");
}

bool LocalAcceptor::admits(LocalStream& caller) const {
  return hears(caller, callers_secret_) && caller << own_secret_ << std::flush;
}

std::error_code connect_local(LocalStream& stream, const std::filesystem::path& path) try {
  constexpr std::size_t max_file_bytes = 256;
  std::istringstream file(read_start(path, max_file_bytes));
  std::string format;
  std::uint16_t port = 0;
  std::string own_secret;
  std::string acceptors_secret;
  file >> format >> port >> own_secret >> acceptors_secret;
  if (!file || format != file_format) return make_error_code(std::errc::not_a_socket);

  stream.connect(loopback_port(port));
  if (!stream) return stream.error();
  stream << own_secret << std::flush;
  if (!hears(stream, acceptors_secret)) return asio::error::connection_refused;
  return {};
} catch (const std::system_error& unreadable) {
  return unreadable.code();
}

}  // namespace pacman::os
