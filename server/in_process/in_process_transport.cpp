#include "server/in_process/in_process_transport.hpp"

#include "server/core/server.hpp"

namespace pacman::server {
namespace {

constexpr std::size_t max_queued_datagrams = 256;

}  // namespace

std::uint16_t InProcessTransport::open_port() {
  const std::lock_guard lock(mutex_);
  while (to_clients_.contains(last_port_)) ++last_port_;
  to_clients_.emplace(last_port_, Queue{});
  return last_port_++;
}

void InProcessTransport::close_port(std::uint16_t port) {
  const std::lock_guard lock(mutex_);
  to_clients_.erase(port);
}

void InProcessTransport::send_to_server(protocol::Bytes datagram, std::uint16_t port) {
  std::unique_lock lock(mutex_);
  push(to_server_, port, datagram);
  lock.unlock();
  if (wake_server_) wake_server_();
}

// Here and in `deliver`, the work is done outside the lock, so that no end waits for another's.
void InProcessTransport::receive_from_server(const Receiver& receiver, std::uint16_t port) {
  std::unique_lock lock(mutex_);
  const Queue arrived = std::exchange(to_clients_.at(port), {});
  lock.unlock();
  for (const Datagram& datagram : arrived) receiver(datagram.bytes);
}

void InProcessTransport::deliver(Server& server, protocol::Time now) {
  std::unique_lock lock(mutex_);
  const Queue arrived = std::exchange(to_server_, {});
  lock.unlock();
  for (const Datagram& datagram : arrived)
    server.receive({this, {address.ip, datagram.port}}, datagram.bytes, now);
}

void InProcessTransport::send(const Path& path, protocol::Bytes datagram) {
  const std::lock_guard lock(mutex_);
  const auto queue = to_clients_.find(path.remote.port);
  if (queue != to_clients_.end()) push(queue->second, path.remote.port, datagram);
}

// When its reader stalls, a queue keeps the newest.
void InProcessTransport::push(Queue& queue, std::uint16_t port, protocol::Bytes bytes) {
  if (queue.size() == max_queued_datagrams) queue.pop_front();
  queue.push_back({port, {bytes.begin(), bytes.end()}});
}

}  // namespace pacman::server
