#include "tests/network/simulator/raw_server.hpp"

#include "tests/network/simulator/raw_client.hpp"
#include "tests/network/simulator/seeded_random.hpp"

namespace pacman::test {

RawServer::RawServer(const client::SessionOptions& options)
    : next_id_(options.first_serial),
      session(options, keyring_, [this](const Address&, protocol::Bytes bytes) {
        last_sent_.assign(bytes.begin(), bytes.end());
      }) {
  seed_all_randomness(1);
  static const protocol::Identity identity({});
  session.connect({address_of_host(0)}, now_);

  const auto hello =
      std::get<protocol::Hello>(protocol::decode_open(last_sent_).value_or(protocol::Retry{}));
  const protocol::KeyExchange own;
  protocol::Accept accept{1, identity.public_key(), own.public_key()};
  accept.signature = identity.sign(signed_part(accept, hello.exchange_key));
  session.receive(address_of_host(0), datagram_of(protocol::Retry{hello.exchange_key}), now_);
  session.receive(address_of_host(0), datagram_of(accept), now_);
  channel_.emplace(accept.connection,
                   own.as_server(hello.exchange_key).value_or(protocol::SessionKeys{}), 0);
}

void RawServer::say(protocol::Bytes message) {
  protocol::Buffer datagram;
  if (channel_) channel_->seal(message, datagram);
  session.receive(address_of_host(0), datagram.bytes(), now_);
}

void RawServer::say(const protocol::ToClient& message) {
  protocol::Buffer encoded;
  encode(message, encoded);
  say(encoded.bytes());
}

}  // namespace pacman::test
