#include "tests/network/simulator/raw_client.hpp"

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
  protocol::Buffer datagram;
  encode(message, datagram);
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
  const auto greet = [&](const std::optional<protocol::Token>& cookie) {
    return test::exchange(world, address, datagram_of(protocol::Hello{own.public_key(), cookie}));
  };
  const auto retry = only<protocol::Retry>(greet(std::nullopt));
  const auto accept = retry ? only<protocol::Accept>(greet(retry->cookie)) : std::nullopt;
  const auto keys = accept ? own.as_client(accept->exchange_key) : std::nullopt;
  if (accept && keys) channel_.emplace(accept->connection, *keys, 0);
}

Datagram RawClient::seal(protocol::Bytes message) {
  protocol::Buffer datagram;
  if (channel_) channel_->seal(message, datagram);
  return {datagram.bytes().begin(), datagram.bytes().end()};
}

Datagram RawClient::seal(const protocol::ToServer& message) {
  protocol::Buffer encoded;
  encode(message, encoded);
  return seal(encoded.bytes());
}

std::optional<protocol::Answer> RawClient::ask(std::uint32_t id,
                                               const protocol::Question& question) {
  for (const Datagram& datagram :
       test::exchange(world_, address_, seal(protocol::Request{id, question}))) {
    protocol::Buffer opened;
    const auto message = channel_ && channel_->open(datagram, opened)
                             ? protocol::decode_to_client(opened)
                             : std::nullopt;
    if (const auto* reply = message ? std::get_if<protocol::Reply>(&*message) : nullptr)
      return reply->answer;
  }
  return std::nullopt;
}

}  // namespace pacman::test
