#include "os/batch_socket.hpp"

#include <algorithm>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <vector>

namespace pacman::os {
namespace {

namespace ip = asio::ip;

// Windows gives no size for a datagram that does not fit, so each may run on into the empty slots.
constexpr std::size_t longest_datagram = 65536;

BatchSocket::Datagram datagram_from(const ip::udp::endpoint& peer) {
  const ip::address_v6 address = peer.address().is_v6()
                                     ? peer.address().to_v6()
                                     : ip::make_address_v6(ip::v4_mapped, peer.address().to_v4());
  return {address.to_bytes(), peer.port(), static_cast<std::uint32_t>(address.scope_id())};
}

}  // namespace

struct BatchSocket::State {
  // An object for the handle, which must give it back unclosed.
  struct Borrowed : ip::udp::socket {
    using basic_datagram_socket::basic_datagram_socket;
    ~Borrowed() {
      asio::error_code ignored;
      release(ignored);
    }
  };

  // No call of ours depends on the protocol that Asio is told here.
  State(Handle handle, std::size_t most_bytes)
      : socket(io, ip::udp::v4(), static_cast<Borrowed::native_handle_type>(handle)),
        capacity(most_bytes) {}

  asio::io_context io;
  Borrowed socket;
  ip::udp::endpoint own = socket.local_endpoint();
  std::size_t capacity;
  std::vector<std::uint8_t> bytes =
      std::vector<std::uint8_t>(batch_size * capacity + longest_datagram);
  std::vector<Datagram> arrivals;
};

BatchSocket::BatchSocket(Handle handle, std::size_t capacity)
    : state_(std::make_unique<State>(handle, capacity)) {
  state_->socket.non_blocking(true);
}

BatchSocket::~BatchSocket() = default;

std::span<const BatchSocket::Datagram> BatchSocket::receive() {
  // Windows gives an error in place of a datagram for each of ours that met a closed port.
  constexpr std::size_t most_errors = 16 * batch_size;
  std::vector<Datagram>& arrivals = state_->arrivals;
  arrivals.clear();
  for (std::size_t errors = 0; arrivals.size() < batch_size && errors < most_errors;) {
    std::uint8_t* slot = &state_->bytes[arrivals.size() * state_->capacity];
    ip::udp::endpoint peer;
    asio::error_code error;
    const std::size_t size =
        state_->socket.receive_from(asio::buffer(slot, longest_datagram), peer, 0, error);
    if (error == asio::error::would_block) break;
    if (error) {
      ++errors;
      continue;
    }
    Datagram& arrival = arrivals.emplace_back(datagram_from(peer));
    arrival.local = datagram_from(state_->own).remote;
    arrival.bytes = {slot, std::min(size, state_->capacity)};
  }
  return arrivals;
}

void BatchSocket::send(const Datagram& datagram) {
  const ip::address_v6 remote(datagram.remote, datagram.scope);
  ip::udp::endpoint peer(remote, datagram.port);
  if (state_->own.address().is_v4() && remote.is_v4_mapped()) {
    peer.address(ip::make_address_v4(ip::v4_mapped, remote));
  }
  asio::error_code lost;
  state_->socket.send_to(asio::buffer(datagram.bytes.data(), datagram.bytes.size()), peer, 0, lost);
}

void BatchSocket::flush() {}

std::string_view BatchSocket::receive_buffer_setting() {
  return "the system's limit on socket buffers";
}

}  // namespace pacman::os
