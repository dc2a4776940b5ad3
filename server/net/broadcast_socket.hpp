#pragma once

// A socket that is bound to one address hears no broadcast, so a LAN search would miss its server.
// This one is bound to that network's broadcast address, and only listens.

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <functional>
#include <memory>

#include "protocol/address.hpp"
#include "protocol/crypto.hpp"

namespace pacman::server {

class BroadcastSocket {
 public:
  using Receiver = std::function<void(const protocol::Address& from, protocol::Bytes datagram)>;

  // Null if `own` is on no network that has broadcasts, or if the port cannot be shared there.
  static std::unique_ptr<BroadcastSocket> open_for(asio::io_context& io,
                                                   const protocol::Address& own,
                                                   std::function<void()> wake_loop);
  BroadcastSocket(asio::ip::udp::socket socket, std::function<void()> wake_loop);

  // Hands over what has arrived, without blocking.
  void drain(const Receiver& receive);

 private:
  void watch();

  asio::ip::udp::socket socket_;
  std::function<void()> wake_loop_;
  bool readable_ = false;
};

}  // namespace pacman::server
