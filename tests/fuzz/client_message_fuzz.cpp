// What a hostile server might say inside the channel, to a client that predicts, steers and draws.

#include <cmath>
#include <cstdlib>

#include "tests/network/simulator/raw_client.hpp"
#include "tests/network/simulator/seeded_random.hpp"
#include "tests/support/framing.hpp"

using namespace pacman;
using namespace pacman::test;

namespace {

protocol::Key exchange_key_in(const Datagram& hello) {
  return std::get<protocol::Hello>(protocol::decode_open(hello).value_or(protocol::Retry{}))
      .exchange_key;
}

void play_a_frame(client::Session& session, client::Autopilot& autopilot, Time now) {
  session.update(now);
  autopilot.steer(session);
  const client::Frame* frame = session.frame();
  if (frame == nullptr) return;
  if (!is_valid(*session.room()->maze, frame->state)) std::abort();
  for (const auto& actors : {frame->pacmen, frame->ghosts}) {
    for (const client::Point& point : actors) {
      if (!std::isfinite(point.x) || !std::isfinite(point.y)) std::abort();
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  seed_all_randomness(1);
  static const protocol::Identity identity({});
  const Address server = address_of_host(0);
  Time now(1h);
  Datagram sent;
  client::Keyring keyring;
  client::Session session(player("Ann"), keyring, [&](const Address&, protocol::Bytes bytes) {
    sent.assign(bytes.begin(), bytes.end());
  });
  session.connect({server}, now);

  const protocol::Key client_key = exchange_key_in(sent);
  const protocol::KeyExchange exchange;
  protocol::Accept accept{1, identity.public_key(), exchange.public_key()};
  accept.signature = identity.sign(signed_part(accept, client_key));
  session.receive(server, datagram_of(protocol::Retry{client_key}), now);
  session.receive(server, datagram_of(accept), now);
  protocol::Channel channel(1, exchange.as_server(client_key).value_or(protocol::SessionKeys{}), 0);
  session.refresh_rooms();
  session.refresh_scores();

  client::Autopilot autopilot(BotKind::greedy, 1);
  for (const protocol::Bytes message : unframe({data, size}, protocol::max_message_bytes)) {
    protocol::Buffer datagram;
    channel.seal(message, datagram);
    session.receive(server, datagram.bytes(), now);
    play_a_frame(session, autopilot, now += 17ms);
    play_a_frame(session, autopilot, now += 17ms);
  }
  return 0;
}
