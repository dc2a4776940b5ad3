#pragma once

#include "protocol/address.hpp"
#include "protocol/crypto.hpp"

namespace pacman::server {

// Both ends of a datagram's way: routers drop an answer from another address than the one dialled.
struct Path {
  protocol::Address remote;
  protocol::Ip local;
  bool operator==(const Path&) const = default;
};

class Outbox {
 public:
  virtual ~Outbox() = default;
  virtual void send(const Path& path, protocol::Bytes datagram) = 0;
};

}  // namespace pacman::server
