#include "client/core/connection.hpp"

#include <algorithm>
#include <utility>

namespace pacman::client {
namespace {

using namespace std::chrono_literals;
using protocol::Address;
using protocol::Bytes;
using protocol::Time;

constexpr auto hello_interval = 200ms;
// After this, the cookie or the address that gave it may be no good.
constexpr auto cookie_patience = 4s;

}  // namespace

Connection::Connection(const Transmit& transmit, std::vector<Address> addresses,
                       std::uint64_t first_counter, Time now)
    : transmit_(transmit),
      addresses_(std::move(addresses)),
      first_counter_(first_counter),
      next_hello_(now),
      heard_(now) {}

void Connection::update(Time now) {
  if (channel_ || now < next_hello_) return;
  if (now - cookie_arrived_ > cookie_patience) cookie_.reset();
  send_hello(now);
}

void Connection::send_hello(Time now) {
  next_hello_ = now + hello_interval;
  protocol::Buffer datagram;
  encode(protocol::OpenMessage(protocol::Hello{exchange_.public_key(), cookie_}), datagram);
  if (cookie_) return transmit_(server_, datagram.bytes());
  for (const Address& address : addresses_) transmit_(address, datagram.bytes());
}

std::optional<Connection::Received> Connection::receive(const Address& from, Bytes datagram,
                                                        Time now) {
  if (!channel_) {
    on_open_datagram(from, datagram, now);
    return std::nullopt;
  }
  const auto counter = channel_->open(datagram, message_);
  if (!counter) return std::nullopt;
  heard_ = now;
  auto message = protocol::decode_to_client(message_);
  if (!message) return std::nullopt;
  return Received{*counter, std::move(*message)};
}

void Connection::on_open_datagram(const Address& from, Bytes datagram, Time now) {
  const auto version = protocol::open_version(datagram);
  if (version && version != protocol::protocol_version) other_version_ = version;
  const auto message = protocol::decode_open(datagram);
  if (!message) return;

  if (const auto* retry = std::get_if<protocol::Retry>(&*message)) {
    if (cookie_ || retry->client_exchange_key != exchange_.public_key()) return;
    answered_ = true;
    server_ = from;
    cookie_ = retry->cookie;
    cookie_arrived_ = now;
    send_hello(now);
  } else if (const auto* accept = std::get_if<protocol::Accept>(&*message);
             accept != nullptr && answered_) {
    if (!protocol::is_signed_by(accept->server_key, signed_part(*accept, exchange_.public_key()),
                                accept->signature))
      return;
    const auto keys = exchange_.as_client(accept->exchange_key);
    if (!keys) return;
    channel_.emplace(accept->connection, *keys, first_counter_);
    fingerprint_ = protocol::fingerprint_of(accept->server_key);
    heard_ = now;
  }
}

void Connection::send(const protocol::ToServer& message) {
  if (!channel_) return;
  protocol::Buffer encoded;
  protocol::Buffer datagram;
  encode(message, encoded);
  channel_->seal(encoded.bytes(), datagram);
  transmit_(server_, datagram.bytes());
}

}  // namespace pacman::client
