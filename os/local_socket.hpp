#pragma once

// A stream between two programs of one user on this machine, who find each other by a file. That
// is a Unix socket where there are such. Elsewhere it holds a loopback port and the secrets for it.

#include <asio/basic_socket_acceptor.hpp>
#include <asio/generic/stream_protocol.hpp>
#include <filesystem>
#include <string>
#include <system_error>

namespace pacman::os {

using LocalSocket = asio::generic::stream_protocol::socket;
using LocalStream = asio::generic::stream_protocol::iostream;

class LocalAcceptor : public asio::basic_socket_acceptor<asio::generic::stream_protocol> {
 public:
  using basic_socket_acceptor::basic_socket_acceptor;

  // Opens it, and makes the file, which must not be there. Throws std::system_error.
  void listen_at(const std::filesystem::path& path);
  // Whether the caller is one who may open the file. Ask before anything else is read or written.
  bool admits(LocalStream& caller) const;

 private:
  std::string callers_secret_;
  std::string own_secret_;
};

// The error is equal to std::errc::permission_denied if the file is another user's.
std::error_code connect_local(LocalStream& stream, const std::filesystem::path& path);

}  // namespace pacman::os
