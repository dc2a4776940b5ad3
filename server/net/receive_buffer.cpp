#include "server/net/receive_buffer.hpp"

#include "os/batch_socket.hpp"

namespace pacman::server {
namespace {

// What Linux charges against the setting for one small datagram, its own records included.
constexpr int bytes_per_datagram = 416;

}  // namespace

std::optional<std::string> ReceiveBufferWatch::check(int clients, std::size_t backlog) {
  if (warned_ || granted_bytes_ >= wanted_bytes) return std::nullopt;
  // Half full is close enough: a stall of a tenth of a second brings two from each client.
  const int capacity = granted_bytes_ / bytes_per_datagram;
  if (2 * clients < capacity && 2 * static_cast<int>(backlog) < capacity) return std::nullopt;
  warned_ = true;
  return "the UDP socket holds only about " + std::to_string(capacity) +
         " datagrams, so some may be lost under this load: raise " +
         std::string(os::BatchSocket::receive_buffer_setting()) + " from " +
         std::to_string(granted_bytes_) + " to " + std::to_string(wanted_bytes) +
         " and restart the server";
}

}  // namespace pacman::server
