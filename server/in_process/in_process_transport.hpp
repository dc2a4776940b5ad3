#pragma once

// Joins clients to a server in the same process, through queues. It needs no socket and no
// thread, and its two ends may be on different threads. With only one, a frame goes:
//
//   transport.deliver(server, now);
//   server.update(now);
//   transport.receive_from_server([&](Bytes bytes) { session.receive(address, bytes, now); });
//   session.update(now);  // Which calls send_to_server.

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "protocol/address.hpp"
#include "protocol/time.hpp"
#include "server/core/transport.hpp"

namespace pacman::server {

class Server;

class InProcessTransport final : public Transport {
 public:
  using Receiver = std::function<void(protocol::Bytes)>;

  // Stands for either end where an address is needed. It is no network's.
  static constexpr protocol::Address address{};

  // `wake_server` is called on the client's thread whenever `deliver` has something new.
  explicit InProcessTransport(std::function<void()> wake_server = {})
      : wake_server_(std::move(wake_server)) {}

  // The clients' ends, each with a port of its own. No call blocks. Port 0 is always open.
  std::uint16_t open_port();
  void close_port(std::uint16_t port);
  void send_to_server(protocol::Bytes datagram, std::uint16_t port = 0);
  void receive_from_server(const Receiver& receiver, std::uint16_t port = 0);

  // The server's end.
  void deliver(Server& server, protocol::Time now);
  TransportKind kind() const override { return TransportKind::in_process; }
  void send(const Path& path, protocol::Bytes datagram) override;

 private:
  struct Datagram {
    std::uint16_t port = 0;
    std::vector<std::uint8_t> bytes;
  };
  using Queue = std::deque<Datagram>;

  static void push(Queue& queue, std::uint16_t port, protocol::Bytes bytes);

  std::function<void()> wake_server_;
  std::mutex mutex_;
  Queue to_server_;
  std::map<std::uint16_t, Queue> to_clients_{{0, {}}};
  std::uint16_t last_port_ = 0;
};

}  // namespace pacman::server
