#pragma once

// TCP for the gateway and for monitoring. Beast is built on Boost's own copy of Asio, which shares
// nothing with the one that runs the game.

// Boost 1.74 uses std::exchange without including it.
// clang-format off
#include <utility>
// clang-format on

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>
#include <optional>
#include <stdexcept>

#include "protocol/address.hpp"

namespace pacman::server {

using boost::asio::ip::tcp;
using ErrorCode = boost::system::error_code;

inline protocol::Ip ip_of(const boost::asio::ip::address& ip) {
  return ip.is_v4() ? protocol::Ip::from_v4(ip.to_v4().to_bytes())
                    : protocol::Ip{ip.to_v6().to_bytes()};
}

inline protocol::Address address_at(const tcp::endpoint& endpoint) {
  return {ip_of(endpoint.address()), endpoint.port()};
}

// With no `bind`, on every address. Throws std::runtime_error with one sentence.
inline tcp::acceptor open_acceptor(boost::asio::io_context& io,
                                   const std::optional<protocol::Ip>& bind, std::uint16_t port) {
  using protocol::Ip;
  tcp::acceptor acceptor(io);
  ErrorCode error;
  Ip ip = bind.value_or(Ip{});
  if (!ip.is_v4()) acceptor.open(tcp::v6(), error);
  if (error && !bind) ip = Ip::from_v4({});
  if (ip.is_v4()) acceptor.open(tcp::v4(), error);
  if (!error && !ip.is_v4()) acceptor.set_option(boost::asio::ip::v6_only(false), error);
    // Without it, the connections of a server that has just stopped keep the next from starting.
    // Windows has no such trouble, and would take it as leave to share the port with a live server.
#ifndef _WIN32
  if (!error) acceptor.set_option(tcp::acceptor::reuse_address(true), error);
#endif
  if (!error) acceptor.bind({boost::asio::ip::make_address(to_string(ip)), port}, error);
  if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
  if (error) {
    throw std::runtime_error("cannot listen on TCP " + to_string(protocol::Address{ip, port}) +
                             ": " + error.message());
  }
  return acceptor;
}

}  // namespace pacman::server
