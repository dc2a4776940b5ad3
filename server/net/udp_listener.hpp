#pragma once

// The UDP transport: one socket, read and written in batches.

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "os/batch_socket.hpp"
#include "server/net/broadcast_socket.hpp"
#include "server/net/listener.hpp"
#include "server/net/receive_buffer.hpp"

namespace pacman::server {

class UdpListener final : public Listener, private Transport {
 public:
  // The arguments and errors are those of Host::listen_udp.
  UdpListener(asio::io_context& io, const std::optional<protocol::Ip>& bind, std::uint16_t port,
              std::function<void()> wake_loop);
  UdpListener(const UdpListener&) = delete;
  UdpListener& operator=(const UdpListener&) = delete;
  ~UdpListener() override;

  const protocol::Address& address() const { return address_; }
  // As Host::share_udp_port.
  os::BatchSocket::Handle share(UdpTenant tenant);

  void deliver(Server& server) override;
  void flush() override { batches_.flush(); }
  void set_polled(bool polled) override;

 private:
  TransportKind kind() const override { return TransportKind::udp; }
  void send(const Path& path, protocol::Bytes datagram) override;
  void watch();
  void stop_watching();

  asio::ip::udp::socket socket_;  // Holds the handle only while it is watched.
  asio::ip::udp ip_version_;
  asio::ip::udp::socket::native_handle_type handle_;
  protocol::Address address_;
  os::BatchSocket batches_;
  ReceiveBufferWatch buffer_watch_;
  std::function<void()> wake_loop_;
  UdpTenant tenant_;
  std::unique_ptr<BroadcastSocket> broadcasts_;  // Only when bound to one address on a LAN.
  std::size_t arrivals_ = 0;                     // Since the last `set_polled`.
  bool waiting_ = false;
};

}  // namespace pacman::server
