#include "server/in_process/in_process_transport.hpp"

#include "server/core/server.hpp"

namespace pacman::server {
namespace {

constexpr std::size_t max_queued_datagrams = 256;

}  // namespace

void InProcessTransport::send_to_server(protocol::Bytes datagram) {
  to_server_.push(datagram);
  if (wake_server_) wake_server_();
}

void InProcessTransport::receive_from_server(const Receiver& receiver) {
  to_client_.drain(receiver);
}

void InProcessTransport::deliver(Server& server, protocol::Time now) {
  const Path path{this, address};
  to_server_.drain([&](protocol::Bytes datagram) { server.receive(path, datagram, now); });
}

void InProcessTransport::send(const Path& /*path*/, protocol::Bytes datagram) {
  to_client_.push(datagram);
}

void InProcessTransport::Queue::push(protocol::Bytes datagram) {
  const std::lock_guard lock(mutex_);
  if (datagrams_.size() == max_queued_datagrams) datagrams_.pop_front();
  datagrams_.emplace_back(datagram.begin(), datagram.end());
}

// The receiver runs outside the lock, so that neither end ever waits for the other's work.
void InProcessTransport::Queue::drain(const Receiver& receiver) {
  std::unique_lock lock(mutex_);
  const auto arrived = std::exchange(datagrams_, {});
  lock.unlock();
  for (const auto& datagram : arrived) receiver(datagram);
}

}  // namespace pacman::server
