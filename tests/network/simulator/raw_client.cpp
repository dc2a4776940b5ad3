#include "tests/network/simulator/raw_client.hpp"

#include <stdexcept>

namespace pacman::test {
namespace {

template <typename Message>
std::optional<Message> only(const std::vector<Datagram>& answers) {
  const auto message = answers.size() == 1 ? protocol::decode_open(answers.front()) : std::nullopt;
  if (!message || !std::holds_alternative<Message>(*message)) return std::nullopt;
  return std::get<Message>(*message);
}

}  // namespace

Datagram datagram_of(const protocol::OpenMessage& message) {
  const protocol::Buffer datagram = protocol::open_datagram(message);
  return {datagram.bytes().begin(), datagram.bytes().end()};
}

std::vector<Datagram> exchange(World& world, const Address& from, const Datagram& datagram) {
  std::vector<Datagram> answers;
  auto earlier_tap =
      std::exchange(world.tap_to_client, [&](const Address& to, const Datagram& bytes) {
        if (to == from) answers.push_back(bytes);
      });
  world.inject(from, datagram);
  world.tap_to_client = std::move(earlier_tap);
  return answers;
}

RawClient::RawClient(World& world, const Address& address) : world_(world), address_(address) {
  const protocol::KeyExchange own;
  const auto greet = [&](const protocol::Token& cookie) {
    return test::exchange(
        world, address,
        datagram_of(protocol::Hello{.exchange_key = own.public_key(), .cookie = cookie}));
  };
  const auto retry = only<protocol::Retry>(greet({}));
  const auto accept = retry ? only<protocol::Accept>(greet(retry->cookie)) : std::nullopt;
  const auto keys = accept ? own.as_client(accept->exchange_key) : std::nullopt;
  if (accept && keys) cipher_.emplace(accept->connection, *keys, 0);
}

Datagram RawClient::seal(protocol::Bytes message) {
  protocol::Buffer datagram;
  if (cipher_) cipher_->seal(message, datagram);
  return {datagram.bytes().begin(), datagram.bytes().end()};
}

Datagram RawClient::seal(const protocol::ToServer& message) {
  protocol::Buffer encoded;
  encode(message, encoded);
  return seal(encoded.bytes());
}

std::vector<protocol::ServerMessage> RawClient::send(Datagram request) {
  channel_.send(protocol::share(std::move(request)));
  while (const auto sent = channel_.take_packet(world_.now())) {
    for (const Datagram& datagram : test::exchange(world_, address_, seal(*sent))) {
      protocol::Buffer opened;
      const auto message = cipher_ && cipher_->open(datagram, opened)
                               ? protocol::decode_to_client(opened)
                               : std::nullopt;
      if (const auto* packet =
              message ? std::get_if<protocol::Channel::Packet>(&*message) : nullptr)
        channel_.receive(*packet, world_.now());
    }
  }
  std::vector<protocol::ServerMessage> messages;
  while (const auto bytes = channel_.take_message()) {
    const auto message = protocol::decode_server_message(*bytes);
    if (!message) throw std::logic_error("the server sent what no client can read");
    messages.push_back(*message);
  }
  return messages;
}

std::optional<protocol::Cause> RawClient::ask(const protocol::Request& request) {
  for (const protocol::ServerMessage& message : send(protocol::encode(request))) {
    if (const auto* reply = std::get_if<protocol::Reply>(&message)) return reply->refusal;
  }
  return std::nullopt;
}

}  // namespace pacman::test
