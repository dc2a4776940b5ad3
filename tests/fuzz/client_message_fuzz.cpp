// What a hostile server might say in a datagram or through the channel, to a client that predicts,
// steers and draws.

#include <cmath>
#include <cstdlib>

#include "protocol/sentences.hpp"
#include "protocol/text.hpp"
#include "tests/network/simulator/raw_server.hpp"
#include "tests/support/framing.hpp"

using namespace pacman;
using namespace pacman::test;

namespace {

void check_frame(client::Session& session) {
  const client::Frame* frame = session.frame();
  if (frame == nullptr) return;
  if (!is_valid(*session.view().room->maze, frame->state)) std::abort();
  for (const auto& actors : {frame->pacmen, frame->ghosts}) {
    for (const client::Point& point : actors) {
      if (!std::isfinite(point.x) || !std::isfinite(point.y)) std::abort();
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  client::SessionOptions options = player("Ann");
  options.fetches_replays = true;
  RawServer server(options);
  server.session.request(protocol::ListRooms{});
  server.session.request(protocol::ListScores{});
  client::Autopilot autopilot(BotKind::greedy, 1);
  for (const protocol::Bytes message : unframe({data, size}, protocol::max_message_bytes)) {
    // Whatever else went through the channel would only end the session.
    const Datagram bytes(message.begin(), message.end());
    if (protocol::decode_server_message(bytes)) server.send(bytes);
    server.say(message);
    for (int frame = 0; frame < 2; ++frame) {
      server.pass(17ms);
      autopilot.steer(server.session);
      check_frame(server.session);
      while (const auto line = server.session.take_chat()) {
        if (!protocol::is_plain_text(protocol::sentence_of(*line).english(), 1000)) std::abort();
      }
    }
  }
  return 0;
}
