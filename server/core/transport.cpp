#include "server/core/transport.hpp"

namespace pacman::server {

std::optional<protocol::Ip> Path::subscriber() const {
  if (transport->kind() == TransportKind::in_process) return std::nullopt;
  return remote.ip.subscriber();
}

void send_counted(const Path& path, protocol::Bytes datagram, Counters& counters) {
  ++counters.datagrams_sent;
  counters.bytes_sent += datagram.size();
  path.transport->send(path, datagram);
}

std::string describe_peer(TransportKind transport, const protocol::Address& address) {
  return transport == TransportKind::in_process ? "this process" : to_string(address);
}

std::string describe_peer(const Path& path) {
  return describe_peer(path.transport->kind(), path.remote);
}

}  // namespace pacman::server
