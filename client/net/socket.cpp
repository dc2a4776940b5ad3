#include "client/net/socket.hpp"

#include <poll.h>

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <thread>

#include "protocol/wire/datagram.hpp"

namespace pacman::client {
namespace {

using asio::ip::udp;
using protocol::Address;
using protocol::Ip;

// Enough for the backlog of a long stall, and no flood keeps the caller from its frame.
constexpr int most_per_drain = 1024;

// Every call here returns at once, so this is never run.
asio::io_context& shared_io() {
  static asio::io_context io;
  return io;
}

Address address_of(const udp::endpoint& endpoint) {
  const asio::ip::address ip = endpoint.address();
  if (ip.is_v4()) return {Ip::from_v4(ip.to_v4().to_bytes()), endpoint.port()};
  return {Ip{ip.to_v6().to_bytes()}, endpoint.port(),
          static_cast<std::uint32_t>(ip.to_v6().scope_id())};
}

std::vector<Address> resolve(const protocol::HostAndPort& where) {
  asio::io_context io;
  asio::error_code unknown;
  std::vector<Address> addresses;
  for (const auto& entry : udp::resolver(io).resolve(where.host, std::to_string(where.port),
                                                     udp::resolver::numeric_service, unknown)) {
    addresses.push_back(address_of(entry.endpoint()));
  }
  return addresses;
}

}  // namespace

struct Socket::Handle {
  udp::socket socket{shared_io()};
  bool has_v6 = false;
};

Socket::Socket() : handle_(std::make_unique<Handle>()) {
  udp::socket& socket = handle_->socket;
  asio::error_code no_v6;
  socket.open(udp::v6(), no_v6);
  handle_->has_v6 = !no_v6;
  if (no_v6) {
    socket.open(udp::v4());
  } else {
    socket.set_option(asio::ip::v6_only(false));
  }
  socket.set_option(udp::socket::broadcast(true));
  socket.non_blocking(true);
}

Socket::~Socket() = default;

void Socket::send(const Address& to, protocol::Bytes datagram) {
  if (!handle_->has_v6 && !to.ip.is_v4()) return;
  const udp::endpoint endpoint =
      handle_->has_v6 ? udp::endpoint(asio::ip::address_v6(to.ip.bytes, to.scope), to.port)
                      : udp::endpoint(asio::ip::address_v4(to.ip.v4()), to.port);
  asio::error_code lost;
  handle_->socket.send_to(asio::buffer(datagram.data(), datagram.size()), endpoint, 0, lost);
}

void Socket::drain(const std::function<void(const Address&, protocol::Bytes)>& take) {
  // One byte more than is allowed, so that an oversized datagram is seen to be so.
  std::array<std::uint8_t, protocol::max_datagram_bytes + 1> bytes;
  for (int count = 0; count < most_per_drain; ++count) {
    udp::endpoint from;
    asio::error_code error;
    const std::size_t size = handle_->socket.receive_from(asio::buffer(bytes), from, 0, error);
    if (error == asio::error::would_block) return;
    if (!error) take(address_of(from), {bytes.data(), size});
  }
}

void Socket::wait(protocol::Duration at_most) {
  pollfd readable{handle_->socket.native_handle(), POLLIN, 0};
  poll(&readable, 1,
       static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(at_most).count()));
}

Lookup::Lookup(const protocol::HostAndPort& where) {
  std::promise<std::vector<Address>> promise;
  result_ = promise.get_future();
  if (const auto ip = protocol::parse_ip(where.host)) {
    promise.set_value({{*ip, where.port}});
  } else {
    std::thread([where, kept = std::move(promise)]() mutable {
      kept.set_value(resolve(where));
    }).detach();
  }
}

const std::vector<Address>* Lookup::addresses() const {
  return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? &result_.get()
                                                                                : nullptr;
}

std::string unknown_host_sentence(const std::string& host) {
  return "Unknown host " + host + ": its name cannot be resolved.";
}

}  // namespace pacman::client
