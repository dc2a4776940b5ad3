#include "server/net/udp_listener.hpp"

#include <asio/ip/v6_only.hpp>
#include <stdexcept>
#include <utility>

#include "app/log/log.hpp"

namespace pacman::server {
namespace {

using asio::ip::udp;
using os::BatchSocket;
using protocol::Ip;

// A flood gets this much of the loop before the ticks have their turn.
constexpr int max_batches_per_delivery = 8;
// Between two polls, more than this could overflow the smallest usual buffer.
constexpr std::size_t max_polled_arrivals = 3 * BatchSocket::batch_size;

udp::socket open_socket(asio::io_context& io, const std::optional<Ip>& bind, std::uint16_t port) {
  udp::socket socket(io);
  asio::error_code error;
  Ip ip = bind.value_or(Ip{});
  if (!ip.is_v4()) socket.open(udp::v6(), error);
  if (error && !bind) ip = Ip::from_v4({});
  if (ip.is_v4()) socket.open(udp::v4(), error);
  if (!error && !ip.is_v4()) socket.set_option(asio::ip::v6_only(false), error);

  const auto address = ip.is_v4() ? asio::ip::address(asio::ip::address_v4(ip.v4()))
                                  : asio::ip::address(asio::ip::address_v6(ip.bytes));
  if (!error) socket.bind({address, port}, error);
  if (error) {
    throw std::runtime_error("cannot listen on UDP " + to_string(protocol::Address{ip, port}) +
                             ": " + error.message());
  }
  // Linux grants what it can, and others may refuse. ReceiveBufferWatch tells if that matters.
  socket.set_option(udp::socket::receive_buffer_size(ReceiveBufferWatch::wanted_bytes), error);
  socket.set_option(udp::socket::send_buffer_size(ReceiveBufferWatch::wanted_bytes), error);
  return socket;
}

int receive_buffer_bytes(const udp::socket& socket) {
  udp::socket::receive_buffer_size size;
  socket.get_option(size);
  return size.value();
}

protocol::Address address_of(const udp::endpoint& endpoint) {
  const asio::ip::address ip = endpoint.address();
  return {ip.is_v4() ? Ip::from_v4(ip.to_v4().to_bytes()) : Ip{ip.to_v6().to_bytes()},
          endpoint.port()};
}

}  // namespace

UdpListener::UdpListener(asio::io_context& io, const std::optional<Ip>& bind, std::uint16_t port,
                         std::function<void()> wake_loop)
    : socket_(open_socket(io, bind, port)),
      ip_version_(socket_.local_endpoint().protocol()),
      handle_(socket_.native_handle()),
      address_(address_of(socket_.local_endpoint())),
      batches_(handle_, max_udp_bytes),
      buffer_watch_(receive_buffer_bytes(socket_)),
      wake_loop_(std::move(wake_loop)),
      broadcasts_(BroadcastSocket::open_for(io, address_, wake_loop_)) {
  watch();
}

// NOLINTNEXTLINE(bugprone-exception-escape): Asio throws only if it cannot make a mutex.
UdpListener::~UdpListener() {
  asio::error_code ignored;
  if (!socket_.is_open()) socket_.assign(ip_version_, handle_, ignored);  // Which closes it.
}

BatchSocket::Handle UdpListener::share(UdpTenant tenant) {
  tenant_ = std::move(tenant);
  return handle_;
}

void UdpListener::deliver(Server& server) {
  if (broadcasts_) {
    // The answer leaves by the main socket, so it comes from the address to dial.
    broadcasts_->drain([&](const protocol::Address& from, protocol::Bytes datagram) {
      server.receive({this, from, address_.ip}, datagram, std::chrono::steady_clock::now());
    });
  }
  std::size_t backlog = 0;
  for (int batch = 0; batch < max_batches_per_delivery; ++batch) {
    const auto arrivals = batches_.receive();
    const protocol::Time now = std::chrono::steady_clock::now();
    backlog += arrivals.size();
    for (const BatchSocket::Datagram& each : arrivals) {
      const Path path{this, {{each.remote}, each.port, each.scope}, {each.local}};
      if (!tenant_ || !tenant_(path, each.bytes)) server.receive(path, each.bytes, now);
    }
    if (arrivals.size() < BatchSocket::batch_size) break;
  }
  arrivals_ += backlog;
  if (const auto warning = buffer_watch_.check(server.client_count(), backlog))
    app::log_warning(*warning);
}

void UdpListener::send(const Path& path, protocol::Bytes datagram) {
  batches_.send(
      {path.remote.ip.bytes, path.remote.port, path.remote.scope, path.local.bytes, datagram});
}

void UdpListener::set_polled(bool polled) {
  const bool polls_keep_up = std::exchange(arrivals_, 0) < max_polled_arrivals;
  if (polled && polls_keep_up) {
    stop_watching();
  } else {
    watch();
  }
}

void UdpListener::watch() {
  if (std::exchange(waiting_, true)) return;
  if (!socket_.is_open()) socket_.assign(ip_version_, handle_);
  socket_.async_wait(udp::socket::wait_read, [this](const asio::error_code& error) {
    if (error == asio::error::operation_aborted) return;
    waiting_ = false;
    wake_loop_();
    if (socket_.is_open()) watch();
  });
}

// Asio wakes for every datagram on a socket that it holds, whether or not anyone is waiting.
void UdpListener::stop_watching() {
  if (socket_.is_open()) socket_.release();
  waiting_ = false;
}

}  // namespace pacman::server
