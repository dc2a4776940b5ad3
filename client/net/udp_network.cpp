#include "client/net/udp_network.hpp"

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <future>
#include <thread>

#include "client/net/local_addresses.hpp"
#include "protocol/wire/datagram.hpp"

namespace pacman::client {
namespace {

using asio::ip::udp;
using protocol::Address;
using protocol::Ip;

// Enough for the backlog of a long stall, and no flood keeps the caller from its frame.
constexpr int most_per_drain = 1024;

// One for all sockets, as a load has thousands. It runs only during a `wait`.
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

class UdpTransport : public Transport {
 public:
  UdpTransport() {
    asio::error_code no_v6;
    socket_.open(udp::v6(), no_v6);
    has_v6_ = !no_v6;
    if (has_v6_) {
      socket_.set_option(asio::ip::v6_only(false));
    } else {
      socket_.open(udp::v4());
    }
    socket_.set_option(udp::socket::broadcast(true));
    socket_.non_blocking(true);
  }

  void send(const Address& to, protocol::Bytes datagram) override {
    if (!has_v6_ && !to.ip.is_v4()) return;
    const udp::endpoint endpoint =
        has_v6_ ? udp::endpoint(asio::ip::address_v6(to.ip.bytes, to.scope), to.port)
                : udp::endpoint(asio::ip::address_v4(to.ip.v4()), to.port);
    asio::error_code lost;
    socket_.send_to(asio::buffer(datagram.data(), datagram.size()), endpoint, 0, lost);
  }

  void drain(const Receiver& receive) override {
    // One byte more than is allowed, so that an oversized datagram is seen to be so.
    std::array<std::uint8_t, protocol::max_datagram_bytes + 1> bytes;
    for (int count = 0; count < most_per_drain; ++count) {
      udp::endpoint from;
      asio::error_code error;
      const std::size_t size = socket_.receive_from(asio::buffer(bytes), from, 0, error);
      if (error == asio::error::would_block) return;
      if (!error) receive(address_of(from), {bytes.data(), size});
    }
  }

  void wait(protocol::Duration at_most) override {
    asio::io_context& io = shared_io();
    io.restart();
    socket_.async_wait(udp::socket::wait_read, [](const asio::error_code&) {});
    if (io.run_one_for(at_most) > 0) return;
    socket_.cancel();
    io.poll();
  }

 private:
  udp::socket socket_{shared_io()};
  bool has_v6_ = false;
};

class ServerTransport : public UdpTransport {
 public:
  explicit ServerTransport(const protocol::HostAndPort& server) {
    std::promise<std::vector<Address>> promise;
    lookup_ = promise.get_future();
    if (const auto ip = protocol::parse_ip(server.host)) {
      promise.set_value({{*ip, server.port}});
    } else {
      std::thread([server, kept = std::move(promise)]() mutable {
        kept.set_value(resolve(server));
      }).detach();
    }
  }

  const std::vector<Address>* addresses() override {
    const bool known = lookup_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return known ? &lookup_.get() : nullptr;
  }

 private:
  std::shared_future<std::vector<Address>> lookup_;
};

class LanTransport : public UdpTransport {
 public:
  // Afresh each time, as this machine may have joined a network meanwhile.
  const std::vector<Address>* addresses() override {
    addresses_ = lan_search_addresses(os::interface_addresses());
    return &addresses_;
  }

 private:
  std::vector<Address> addresses_;
};

}  // namespace

std::unique_ptr<Transport> UdpNetwork::connect(const protocol::HostAndPort& server) {
  return std::make_unique<ServerTransport>(server);
}

std::unique_ptr<Transport> UdpNetwork::open_lan() { return std::make_unique<LanTransport>(); }

}  // namespace pacman::client
