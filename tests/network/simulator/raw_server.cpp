#include "tests/network/simulator/raw_server.hpp"

#include "tests/network/simulator/raw_client.hpp"
#include "tests/network/simulator/seeded_random.hpp"

namespace pacman::test {

RawServer::RawServer(const client::SessionOptions& options)
    : session(options, endpoint(addresses_, inbox_, [this](const Address&, protocol::Bytes bytes) {
                last_sent_.assign(bytes.begin(), bytes.end());
              })) {
  seed_all_randomness(1);
  static const protocol::Identity identity({});
  pass(0s);

  const protocol::Key client_key =
      std::get<protocol::Hello>(protocol::decode_open(last_sent_).value_or(protocol::Retry{}))
          .exchange_key;
  const protocol::KeyExchange own;
  protocol::Accept accept{
      .connection = 1, .server_key = identity.public_key(), .exchange_key = own.public_key()};
  accept.signature = identity.sign(protocol::signed_part(accept, client_key));
  deliver(datagram_of(protocol::Retry{.client_exchange_key = client_key}));
  deliver(datagram_of(accept));
  cipher_.emplace(accept.connection, own.as_server(client_key).value_or(protocol::SessionKeys{}),
                  0);
}

void RawServer::deliver(Datagram datagram) {
  inbox_.push_back(std::move(datagram));
  pass(0s);
}

void RawServer::say(protocol::Bytes message) {
  protocol::Buffer datagram;
  if (cipher_) cipher_->seal(message, datagram);
  deliver({datagram.bytes().begin(), datagram.bytes().end()});
}

void RawServer::say(const protocol::ToClient& message) {
  protocol::Buffer encoded;
  encode(message, encoded);
  say(encoded.bytes());
}

void RawServer::send(const Datagram& message) {
  channel_.send(protocol::share(message));
  while (const auto packet = channel_.take_packet(now_)) {
    say(*packet);
    channel_.receive({.expected = packet->number + 1}, now_);
  }
}

}  // namespace pacman::test
