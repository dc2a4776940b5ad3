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

Connection::Connection(Transport& transport, std::vector<Address> addresses,
                       std::uint64_t first_counter, Time now)
    : transport_(transport),
      addresses_(std::move(addresses)),
      first_counter_(first_counter),
      next_hello_(now),
      heard_(now) {}

void Connection::update(Time now) {
  while (const auto packet = channel_.take_packet(now)) send(*packet);
  if (cipher_ || now < next_hello_) return;
  if (now - cookie_arrived_ > cookie_patience) cookie_.reset();
  send_hello(now);
}

void Connection::send_hello(Time now) {
  next_hello_ = now + hello_interval;
  const protocol::Buffer datagram = protocol::open_datagram(protocol::Hello{
      .exchange_key = exchange_.public_key(), .cookie = cookie_.value_or(protocol::Token{})});
  if (cookie_) return transport_.send(server_, datagram.bytes());
  for (const Address& address : addresses_) transport_.send(address, datagram.bytes());
}

std::optional<Connection::Received> Connection::receive(const Address& from, Bytes datagram,
                                                        Time now) {
  if (!cipher_) {
    on_open_datagram(from, datagram, now);
    return std::nullopt;
  }
  const auto counter = cipher_->open(datagram, message_);
  if (!counter) return std::nullopt;
  heard_ = now;
  const auto message = protocol::decode_to_client(message_);
  if (!message) return std::nullopt;
  if (const auto* packet = std::get_if<protocol::Channel::Packet>(&*message))
    channel_.receive(*packet, now);
  if (const auto* challenge = std::get_if<protocol::PathChallenge>(&*message))
    send(protocol::PathProof{challenge->nonce});
  return Received{*counter, *message};
}

void Connection::on_open_datagram(const Address& from, Bytes datagram, Time now) {
  if (const auto other = protocol::other_version(datagram)) other_version_ = other;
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
    if (!protocol::is_signed_by(accept->server_key,
                                protocol::signed_part(*accept, exchange_.public_key()),
                                accept->signature))
      return;
    const auto keys = exchange_.as_client(accept->exchange_key);
    if (!keys) return;
    cipher_.emplace(accept->connection, *keys, first_counter_);
    fingerprint_ = protocol::fingerprint_of(accept->server_key);
    heard_ = now;
  }
}

void Connection::send(const protocol::ToServer& message) {
  if (!cipher_) return;
  protocol::Buffer encoded;
  protocol::Buffer datagram;
  encode(message, encoded);
  cipher_->seal(encoded.bytes(), datagram);
  transport_.send(server_, datagram.bytes());
}

void Connection::send_request(const protocol::Request& request) {
  channel_.send(protocol::share(protocol::encode(request)));
}

}  // namespace pacman::client
