#pragma once

// How datagrams reach the server and leave it. A transport carries them whole and knows nothing of
// the game. The server keeps no list of transports: it answers along the path that a datagram came
// by, so any number can feed `Server::receive`, and each must outlive the server's last call.

#include <cstdint>
#include <optional>
#include <string>

#include "protocol/address.hpp"
#include "protocol/crypto.hpp"
#include "server/core/counters.hpp"

namespace pacman::server {

enum class TransportKind : std::uint8_t { udp, in_process, web };

struct Path;

class Transport {
 public:
  virtual ~Transport() = default;

  virtual TransportKind kind() const = 0;
  // Never blocks, and never calls the server. It may lose the datagram, as any network may.
  virtual void send(const Path& path, protocol::Bytes datagram) = 0;
};

// The way to one peer.
struct Path {
  Transport* transport = nullptr;
  protocol::Address remote;
  protocol::Ip local;  // Routers drop an answer from another address than the one dialled.

  bool has_same_peer(const Path& other) const {
    return transport == other.transport && remote == other.remote;
  }
  // What bans and limits apply to. Nothing for a peer in this process, which is the host.
  std::optional<protocol::Ip> subscriber() const;
  bool is_from_outside() const {
    return subscriber() && reach_of(remote.ip) == protocol::Reach::anywhere;
  }
};

void send_counted(const Path& path, protocol::Bytes datagram, Counters& counters);

// For people to read: the peer's address, or "this process".
std::string describe_peer(TransportKind transport, const protocol::Address& address);
std::string describe_peer(const Path& path);

}  // namespace pacman::server
