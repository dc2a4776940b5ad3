#pragma once

// Joins one client to a server in the same process, through two queues. It needs no socket and no
// thread, and its two ends may be on different threads. With only one, a frame goes:
//
//   transport.deliver(server, now);
//   server.update(now);
//   transport.receive_from_server([&](Bytes bytes) { session.receive(address, bytes, now); });
//   session.update(now);  // Which calls send_to_server.

#include <cstdint>
#include <deque>
#include <functional>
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

  // The client's end. Neither call blocks. A later session may take over from an earlier one.
  void send_to_server(protocol::Bytes datagram);
  void receive_from_server(const Receiver& receiver);

  // The server's end.
  void deliver(Server& server, protocol::Time now);
  TransportKind kind() const override { return TransportKind::in_process; }
  void send(const Path& path, protocol::Bytes datagram) override;

 private:
  // When its reader stalls, it keeps the newest.
  class Queue {
   public:
    void push(protocol::Bytes datagram);
    void drain(const Receiver& receiver);

   private:
    std::mutex mutex_;
    std::deque<std::vector<std::uint8_t>> datagrams_;
  };

  std::function<void()> wake_server_;
  Queue to_server_;
  Queue to_client_;
};

}  // namespace pacman::server
