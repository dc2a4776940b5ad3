#pragma once

// Boost's types as this folder uses them. Beast is built on Boost's own copy of Asio, which shares
// nothing with the one that runs the game.

// Boost 1.74 uses std::exchange without including it.
// clang-format off
#include <utility>
// clang-format on

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "protocol/address.hpp"

namespace pacman::server {

using boost::asio::ip::tcp;
using ErrorCode = boost::system::error_code;

inline protocol::Ip ip_of(const boost::asio::ip::address& ip) {
  return ip.is_v4() ? protocol::Ip::from_v4(ip.to_v4().to_bytes())
                    : protocol::Ip{ip.to_v6().to_bytes()};
}

}  // namespace pacman::server
