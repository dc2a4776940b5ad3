// Any packets, to a channel that has messages of its own to send.

#include <cstdlib>

#include "protocol/wire/sealed_messages.hpp"
#include "tests/support/framing.hpp"

using namespace pacman::protocol;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t largest = 3000;
  Channel channel(largest);
  Time now;
  std::size_t bytes_given = 0;
  std::size_t bytes_taken = 0;
  for (const Bytes bytes : pacman::test::unframe({data, size}, max_message_bytes)) {
    channel.send(share(std::vector<std::uint8_t>(bytes.size() * 5)));
    Buffer buffer;
    buffer.assign(bytes);
    const auto message = decode_to_server(buffer);
    if (const auto* packet = message ? std::get_if<Channel::Packet>(&*message) : nullptr) {
      bytes_given += packet->bytes.size();
      channel.receive(*packet, now += std::chrono::milliseconds(40));
    }
    while (const auto taken = channel.take_message()) {
      bytes_taken += taken->size();
      if (taken->size() > largest || bytes_taken > bytes_given) std::abort();
    }
    for (int count = 0; const auto packet = channel.take_packet(now); ++count) {
      encode(ToClient(*packet), buffer);
      if (count > 64 || buffer.size() > max_message_bytes) std::abort();
    }
  }
  return 0;
}
